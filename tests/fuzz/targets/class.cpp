#include <random>
#include <set>

#include <kalah/protocol/incoming.hpp>
#include <kalah/protocol/text.hpp>

#include "domain/classes/enrolment.hpp"
#include "domain/classes/examples.hpp"
#include "domain/classes/organising.hpp"
#include "domain/classes/roll.hpp"
#include "domain/classes/rounds.hpp"
#include "domain/classes/teaching.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/targets/served.hpp"

namespace kalah::fuzz {
namespace {

namespace request = protocol::request;

/// One class, in which everybody is connected and every request comes from someone who may make it.
class Lesson {
public:
    [[nodiscard]] const server::Venue& venue() const { return venue_; }

    template <class Request>
    void handle(Request& wanted) {
        // The codes of rooms are drawn by lot, so a request picks a room by its code's last symbol.
        const server::Rooms& rooms = class_in(venue_)->rooms;
        if constexpr (requires { wanted.room.symbols(); }) {
            if (!rooms.empty()) {
                wanted.room =
                    rooms.nth(protocol::Code::alphabet.find(wanted.room.symbols().back()) % rooms.size())->first;
            }
        }
        if constexpr (requires(server::ClassDraft draft) { edit(draft, wanted); }) {
            server::ClassDraft draft = draft_of(venue_);
            if (const auto outcome = edit(draft, wanted)) {
                venue_ = with_draft(venue_, std::move(draft), moment_).value_or(venue_);
            } else {
                require(is_reason(outcome.error().refusal), "a refusal has a reason");
            }
        }
    }

private:
    using Outcome = server::OrError<void>;

    static bool is_connected(const server::PlayerId& /*device*/) { return true; }

    template <class Request>
    auto edit(server::ClassDraft& draft, const Request& wanted)
        -> decltype(teach(draft, wanted, std::declval<server::Moment>())) {
        return teach(draft, wanted, moment_);
    }

    template <class Request>
    auto edit(server::ClassDraft& draft, const Request& wanted)
        -> decltype(strike_off(draft, wanted, std::declval<server::Moment>())) {
        return strike_off(draft, wanted, moment_);
    }

    Outcome edit(server::ClassDraft& draft, const request::ClassPair& pair) {
        return start_round(draft, pair, is_connected, moment_);
    }

    Outcome edit(server::ClassDraft& draft, const request::ClassTournament& tournament) {
        return open_tournament(draft, tournament, is_connected, moment_);
    }

    Outcome edit(server::ClassDraft& draft, const request::ClassJoin& join) {
        return enrol(draft, join, {server::PlayerId::of(std::to_string(++devices_)), "Ada"}, moment_);
    }

    static Outcome edit(server::ClassDraft& draft, const request::ClassApprove& approve) {
        return answer_claims(draft, approve, is_connected);
    }

    std::mt19937_64 chance_; // NOLINT(cert-msc32-c,cert-msc51-cpp): an input must do the same each time.
    server::Moment moment_{ServiceTime{}, WallTime{std::chrono::seconds{1'800'000'000}}, std::ref(chance_)};
    server::Venue venue_ = server::venue_for(
        server::open_class({.title = "Year 4"}, server::PlayerId::of("teacher"), server::Digest::of("link"), moment_));
    int devices_ = 0;
};

void check_names(const server::Classroom& classroom) {
    std::set<std::string> taken;
    for (const server::Pupil& pupil : classroom.pupils) {
        require(protocol::clean_name(pupil.name) == pupil.name, "a pupil's name is one that could be typed");
        require(pupil.removed || taken.insert(protocol::comparable(pupil.name)).second, "no two names look alike");
    }
}

} // namespace

void check_class(std::string_view bytes) {
    Lesson lesson;
    bool is_untouched = true;
    for (const std::string_view line : lines_of(bytes)) {
        if (auto decoded = protocol::decode_request(line).request) {
            std::visit([&](auto& wanted) { lesson.handle(wanted); }, *decoded);
            is_untouched = false;
        }
    }
    if (is_untouched) {
        return;
    }
    const server::Venue& venue = lesson.venue();
    check_names(*class_in(venue)->classroom);
    const auto loaded = stored_and_loaded(venue);
    require(loaded && *class_in(*loaded)->classroom == *class_in(venue)->classroom, "a class reads back");
    for_each_room(venue,
                  [&](const auto& room) { require(*find_room(*loaded, room->code) == *room, "its rooms read back"); });
    for (const std::string& message : serve(venue)) {
        require(protocol::decode_server_message(message).has_value(), "a client can read a class's messages");
    }
}

} // namespace kalah::fuzz
