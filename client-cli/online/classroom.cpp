#include "online/classroom.hpp"

#include <utility>

#include <fmt/core.h>

#include "display/board.hpp"
#include "display/class_view.hpp"
#include "display/room_view.hpp"
#include "words.hpp"

namespace kalah::cli {
namespace {

namespace request = protocol::request;
namespace reply = protocol::reply;

void end_if_shut_out(const Incoming& incoming) {
    if (const auto* left = incoming.message.reply<reply::ClassLeft>()) {
        throw Failure{left->reason == protocol::LeftReason::deleted ? "The class has been deleted."
                                                                    : "You are no longer in this class."};
    }
    const auto* error = incoming.message.reply<protocol::Error>();
    if (error != nullptr && incoming.answers && std::holds_alternative<request::ClassJoin>(*incoming.answers)) {
        throw Failure{"Cannot return to the class: " + error->message};
    }
}

} // namespace

PupilDesk::PupilDesk(Session& session, std::string class_id) : session_{session}, class_id_{std::move(class_id)} {
    follow();
}

void PupilDesk::follow() {
    std::vector<protocol::Request> requests{request::ClassJoin{class_id_}};
    if (view_ && view_->room) {
        requests.emplace_back(request::Join{*view_->room});
    }
    session_.connection().follow(std::move(requests));
}

void PupilDesk::hear(const Incoming& incoming) {
    end_if_shut_out(incoming);
    const auto* joined = incoming.message.reply<reply::Joined>();
    // Where a pupil belongs is for the class to say, so losing a room ends nothing.
    const bool about_entry = incoming.message.reply<reply::Left>() != nullptr ||
                             (incoming.answers && std::holds_alternative<request::Join>(*incoming.answers));
    if (const auto* view = std::get_if<protocol::ClassDigest>(&incoming.message.body)) {
        hear_class(*view);
    } else if (joined != nullptr && !table_ && view_ && joined->room == view_->room) {
        table_.emplace(session_, *joined);
    } else if (table_ && !about_entry) {
        table_->hear(incoming);
    }
}

void PupilDesk::hear_class(const protocol::ClassDigest& view) {
    const auto before = std::exchange(view_, view);
    session_.console().say(describe_for_pupil(before, view));
    if (before && before->room && before->room != view.room) {
        table_.reset();
        session_.connection().send(request::Leave{*before->room});
    }
    if (view.room && (!before || before->room != view.room)) {
        session_.connection().send(request::Join{*view.room});
    }
    follow();
}

bool PupilDesk::is_early(const std::string& line, Millis waited) const {
    if (table_ && !table_->is_over()) {
        return table_->is_early(line, waited);
    }
    const auto typed = parse_typed(line);
    return typed && (typed->verb == Verb::play || typed->verb == Verb::resign);
}

void PupilDesk::obey(const std::string& line) {
    if (table_) {
        table_->obey(line);
    } else {
        session_.console().note("Your game opens here when the teacher starts a round. Type quit to leave.");
    }
}

std::string PupilDesk::prompt() const {
    return table_ && !table_->is_over() ? table_->prompt() : "Waiting for the next round> ";
}

bool PupilDesk::is_finished() const {
    const Console& console = session_.console();
    return table_ ? table_->is_abandoned() : view_ && console.input_ended() && console.next_line() == nullptr;
}

TeacherDesk::TeacherDesk(Session& session, std::string class_id) : session_{session}, class_id_{std::move(class_id)} {
    session_.connection().follow({request::ClassJoin{class_id_}});
}

void TeacherDesk::hear(const Incoming& incoming) {
    end_if_shut_out(incoming);
    Console& console = session_.console();
    if (const auto* view = std::get_if<protocol::ClassDigest>(&incoming.message.body)) {
        console.say(describe_for_teacher(std::exchange(view_, *view), *view));
    } else if (const auto* error = incoming.message.reply<protocol::Error>()) {
        console.say(console.style().paint(Ink::red, error->message));
    }
}

void TeacherDesk::obey(const std::string& line) {
    const std::string typed = lowered(line);
    Console& console = session_.console();
    const bool confirmed = typed == "pair anyway";
    if (typed == "pair" && unfinished_games(*view_) > 0) {
        console.note("Some games are unfinished. To end them unscored and go on, type: pair anyway");
    } else if (typed == "pair" || confirmed) {
        session_.connection().send(
            request::ClassPair{.class_id = class_id_, .round = view_->round, .confirm = confirmed});
    } else if (typed == "pause" || typed == "continue") {
        session_.connection().send(request::ClassSet{.class_id = class_id_, .paused = typed == "pause"});
    } else if (typed == "pupils") {
        console.note(pupil_table(*view_));
    } else if (typed == "games") {
        console.note(game_table(*view_));
    } else if (typed.starts_with("board")) {
        show_game(trimmed(std::string_view{typed}.substr(std::string_view{"board"}.size())));
    } else {
        console.note(tabulate({{"  pair", "Start the next round"},
                               {"  pause, continue", "Stop every game and clock, and let them go on"},
                               {"  pupils", "Show the standings"},
                               {"  games, board N", "Show this round's games, or one of the boards"},
                               {"  quit", "Stop following. The class goes on"}}));
    }
}

void TeacherDesk::show_game(std::string_view number) {
    Console& console = session_.console();
    const int chosen = whole_number(number).value_or(0);
    if (chosen < 1 || chosen > std::ssize(view_->games)) {
        return console.note(game_table(*view_) + "\nGive a game's number, such as: board 1");
    }
    const protocol::State& game = view_->games[static_cast<std::size_t>(chosen - 1)];
    console.note(draw_board(game.board, game.last, cast_of(game), console.style()));
}

std::string TeacherDesk::prompt() const {
    if (!view_) {
        return "";
    }
    const auto here = std::ranges::count(view_->pupils, true, &protocol::ClassDigest::Pupil::connected);
    return fmt::format("[{}{} here, {} in play] pair or help> ", view_->paused ? "paused, " : "",
                       counted(here, "pupil"), counted(unfinished_games(*view_), "game"));
}

} // namespace kalah::cli
