#include "simulation/chaos/scores.hpp"

#include <algorithm>

#include "simulation/world/violation.hpp"

namespace kalah::simulation {
namespace {

void check_points(const server::Pupil& pupil, const RoomHistories& rooms) {
    server::Score earned;
    for (const auto& [code, history] : rooms) {
        const RoomEntry& game = latest_in(history);
        for (const Seat seat : both_seats) {
            if (game.in_class && game.scored_result && game.members[seat] == pupil.id) {
                earned += {.half_points = game.scored_result->half_points_for(seat), .games = 1};
            }
        }
    }
    // A bye is worth a win, or two where a tournament's meetings have two games.
    const int for_byes = pupil.score.half_points - earned.half_points;
    if (pupil.score.games != earned.games || for_byes < 2 * pupil.score.byes || for_byes > 4 * pupil.score.byes) {
        throw Violation{"The points of " + pupil.name + " disagree with their games."};
    }
}

/// Seats change hands for the second leg, and at a swap.
Seat first_players_seat(std::size_t leg, const RoomEntry& game) {
    const bool swapped = std::ranges::count(game.actions, "swap") > 0;
    return (leg == 1) == swapped ? Seat::south : Seat::north;
}

bool agrees_with_its_game(const server::Classroom& classroom, const server::Meeting& meeting, std::size_t index,
                          const RoomHistories& rooms) {
    const server::Leg& leg = meeting.legs[index];
    const RoomEntry& game = latest_in(rooms.at(leg.room->text()));
    const Seat first = first_players_seat(index, game);
    // A finished tournament keeps the id of an entry that was merged away, though its games take the other id.
    const auto sits_in = [&](int id, Seat seat) {
        return game.members[seat] == id || find_pupil(classroom, id) == nullptr;
    };
    std::optional<server::Verdict> verdict;
    if (game.scored_result && game.scored_result->winner) {
        verdict = game.scored_result->winner == first ? server::Verdict::south : server::Verdict::north;
    } else if (game.scored_result) {
        verdict = server::Verdict::draw;
    }
    return sits_in(meeting.ids.south, first) && sits_in(meeting.ids.north, opponent(first)) &&
           leg.over == !game.result.is_null() && leg.verdict == verdict;
}

void check_tournament(const server::Classroom& classroom, const RoomHistories& rooms) {
    const server::Tournament& tournament = *classroom.tournament;
    for (const server::Round& round : tournament.rounds) {
        for (const server::Meeting& meeting : round) {
            for (std::size_t leg = 0; leg < meeting.legs.size(); ++leg) {
                if (meeting.legs[leg].room && !agrees_with_its_game(classroom, meeting, leg, rooms)) {
                    throw Violation{"The tournament disagrees with the game in " + meeting.legs[leg].room->text()};
                }
            }
            const bool is_being_played =
                &round == &tournament.rounds.back() && !meeting.legs.empty() && !meeting.legs.back().over;
            if (!is_finished(meeting, tournament.legs) && (tournament.over || !is_being_played)) {
                throw Violation{"A tournament's meeting is neither finished nor being played."};
            }
        }
    }
}

} // namespace

void check_scores(const server::Classroom& classroom, const RoomHistories& rooms) {
    for (const server::Pupil& pupil : classroom.pupils) {
        check_points(pupil, rooms);
    }
    if (classroom.tournament) {
        check_tournament(classroom, rooms);
    }
}

} // namespace kalah::simulation
