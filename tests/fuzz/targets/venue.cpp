#include <nlohmann/json.hpp>

#include "domain/rooms/play.hpp"
#include "domain/venues/codec.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/targets/served.hpp"

namespace kalah::fuzz {
namespace {

std::string stored_form_of(const server::Venue& venue) {
    std::string text = encode_body(venue);
    for_each_room(venue, [&](const auto& room) { text += encode_room(*room) + encode_deeds(room->filed_deeds); });
    return text;
}

void check_next_move(const server::Venue& venue, const server::Room& room) {
    const server::Moment moment{room.moved_at, room.touched, [] { return std::uint64_t{1}; }};
    const Game& game = room.match.game();
    if (status_of(room) == protocol::Status::playing) {
        const auto next = play(room, game.turn().value(), game.legal_moves().at(0), moment);
        require(!next || !*next || server::decode_room(encode_room(**next)), "a room can be read after its next move");
    }
    std::ignore = with_fallen_flags(venue, moment);
}

} // namespace

void check_venue(std::string_view bytes) {
    const std::vector<std::string_view> lines = lines_of(bytes);
    std::ignore = server::last_use_in(lines.front());
    accepted(server::decode_summary(lines.front()));
    const auto venue = server::decode_venue(
        {"0123456789abcdef", 1, std::string{lines.front()}, {lines.begin() + 1, lines.end()}}, nullptr);
    if (!accepted(venue)) {
        return;
    }
    const auto again = stored_and_loaded(*venue);
    require(again && stored_form_of(*again) == stored_form_of(*venue), "a venue reads back");
    for (const std::string& message : serve(*venue)) {
        require(nlohmann::json::accept(message), "a venue's messages are JSON");
    }
    for_each_room(*venue, [&](const auto& room) { check_next_move(*venue, *room); });
}

} // namespace kalah::fuzz
