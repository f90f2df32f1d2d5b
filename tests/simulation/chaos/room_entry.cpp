#include "simulation/chaos/room_entry.hpp"

namespace kalah::simulation {

Variant variant_in(const Json& rules) {
    return {rules.value("game", "kalah"), rules.value("sowing", "single"), rules.value("ending", "row")};
}

RoomEntry entry_for(const server::Room& room) {
    const Rules& rules = room.match.setup().rules;
    RoomEntry entry{.step = room.step,
                    .game = game_name(room),
                    .variant = {std::string{name_of(rules.game)}, std::string{name_of(rules.sowing)},
                                std::string{name_of(rules.ending)}},
                    .moves = room.match.moves_text(),
                    .stores = room.match.game().stores(),
                    .scored_result = room.scored ? room.result : std::nullopt,
                    .in_class = room.in_class.has_value()};
    for (const Ply& ply : room.match.plies()) {
        entry.actions.push_back(to_string(ply.action));
    }
    if (room.result) {
        const auto winner = room.result->winner;
        entry.result = {{"winner", winner ? Json(name_of(*winner)) : Json{}}, {"reason", name_of(room.result->reason)}};
    }
    if (room.offer) {
        entry.offer = {{"what", name_of(room.offer->what)}, {"by", name_of(room.offer->by)}};
    }
    for (const Seat seat : both_seats) {
        if (const auto& member = room.seats[seat]) {
            entry.members[seat] = member->id;
            entry.against_computer = entry.against_computer || member->bot;
            entry.computer_to_move = entry.computer_to_move || (member->bot && room.match.game().turn() == seat);
        }
    }
    return entry;
}

} // namespace kalah::simulation
