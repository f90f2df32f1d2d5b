#include "simulation/chaos/coverage.hpp"

namespace kalah::simulation {

void Coverage::note(const server::Room& room) {
    const std::string game = game_name(room);
    count_once("games", game);
    if (is_on_real_board(room) && room.scored) {
        count_once("results from real boards", game);
    }
    // A game that nobody moves in tries none of its rules.
    if (room.match.plies().empty()) {
        return;
    }
    const Rules& rules = room.match.setup().rules;
    const std::string where = room.in_class ? " games in classes" : " games in rooms";
    if (rules.sowing == Sowing::avalanche) {
        count_once("Avalanche" + where, game);
    }
    if (rules.ending == Ending::mover) {
        count_once("mover's ending" + where, game);
    }
    if (rules.sowing == Sowing::single && rules.ending == Ending::row) {
        count_once(std::string{traits_of(rules.game).title} + where, game);
    }
    if (room.in_class && room.started > first_day_ + std::chrono::days{1}) {
        count_once("games in a later lesson", game);
    }
}

void Coverage::note(const server::Tournament& tournament) {
    const std::string round = std::to_string(tournament.class_round);
    if (tournament.over) {
        count_once("finished " + std::string{name_of(tournament.format)} + " tournaments", round);
    }
    if (tournament.rounds.size() > 1) {
        count_once("tournament rounds after the first", round);
    }
    if (tournament.rounds.empty()) {
        return;
    }
    for (const server::Meeting& meeting : tournament.rounds.back()) {
        if (meeting.legs.size() == 2 && meeting.legs.back().room) {
            count_once("second games of a meeting", meeting.legs.back().room->text());
        }
    }
}

void Coverage::count_once(const std::string& what, const std::string& which) {
    if (counted_.emplace(what, which).second) {
        ++tally_[what];
    }
}

} // namespace kalah::simulation
