#include "domain/classes/meetings.hpp"

#include <utility>

namespace kalah::server {
namespace {

/// Seats change hands for the second leg, and at a swap. Ids cannot tell, since a merge may change those in the room.
Seat seat_of_first_player(std::size_t leg_index, const Room& room) {
    const Seat at_start = leg_index == 0 ? Seat::south : Seat::north;
    return room.match.swapped() ? opponent(at_start) : at_start;
}

Leg leg_played_in(const Room& room, std::size_t leg_index) {
    const Seat first = seat_of_first_player(leg_index, room);
    Leg leg{room.code, room.in_class->number, room.result.has_value(), verdict_on(room)};
    if (room.scored && room.result->winner) {
        leg.verdict = room.result->winner == first ? Verdict::south : Verdict::north;
    }
    const bool was_counted = room.scored && room.result->reason == Reason::stones;
    if (const auto stores = was_counted ? room.match.game().stores() : room.in_class->counted) {
        leg.lead = (*stores)[first] - (*stores)[opponent(first)];
    }
    return leg;
}

} // namespace

bool has_withdrawn(const Classroom& classroom, int id) {
    const Pupil* pupil = find_pupil(classroom, id);
    return pupil == nullptr || !pupil->is_enrolled() || pupil->away;
}

bool is_connected(const Classroom& classroom, int id, const IsConnected& connected) {
    const Pupil* pupil = find_pupil(classroom, id);
    return pupil != nullptr && is_present(*pupil, connected);
}

const Room* running_game_of(const Meeting& meeting, const Rooms& rooms) {
    const Room* room = meeting.legs.empty() ? nullptr : find_room(rooms, meeting.legs.back().room);
    return room != nullptr && !room->result ? room : nullptr;
}

void read_results(Meeting& meeting, const Rooms& rooms) {
    for (std::size_t index = 0; index < meeting.legs.size(); ++index) {
        Leg& leg = meeting.legs[index];
        if (const Room* room = find_room(rooms, leg.room)) {
            const Leg before = std::exchange(leg, leg_played_in(*room, index));
            if (before.over && before.verdict != leg.verdict) {
                meeting.forfeited_by.reset(); // The teacher has corrected it.
            }
        }
    }
}

void forfeit(ClassDraft& draft, Meeting& meeting, BySeat<bool> gone, const Moment& moment) {
    const bool has_winner = gone.south != gone.north;
    const Room* room =
        meeting.legs.empty() || meeting.legs.back().over ? nullptr : find_room(draft.rooms, meeting.legs.back().room);
    // Removing a pupil has called their game off already, and the opponent must not lose the point by that.
    if (room != nullptr && !room->scored && has_winner) {
        const Seat first = seat_of_first_player(meeting.legs.size() - 1, *room);
        Room next = successor(*room, moment);
        finish(next, {gone.north ? first : opponent(first), Reason::abandoned}, moment.now);
        draft.put(std::move(next));
    } else if (room != nullptr) {
        draft.call_off_game(room->code, moment);
    }
    read_results(meeting, draft.rooms);
    if (has_winner) {
        meeting.forfeited_by = gone.south ? Seat::south : Seat::north;
    }
    const auto verdict = has_winner ? std::optional{gone.north ? Verdict::south : Verdict::north} : std::nullopt;
    meeting.legs.resize(static_cast<std::size_t>(draft.classroom.tournament->legs),
                        Leg{.over = true, .verdict = verdict});
}

void forfeit_no_shows(ClassDraft& draft, Meeting& meeting, BySeat<bool> gone, const Moment& moment) {
    for (const Seat seat : both_seats) {
        if (gone[seat]) {
            draft.classroom.tournament->no_shows.insert(meeting.ids[seat]);
        }
    }
    forfeit(draft, meeting, gone, moment);
}

void start_leg(ClassDraft& draft, Meeting& meeting, Where where, const Moment& moment) {
    for (const Seat seat : both_seats) {
        draft.call_off_game(find_pupil(draft.classroom, meeting.ids[seat])->room, moment);
    }
    const BySeat<int> seated = meeting.legs.empty() ? meeting.ids : BySeat<int>{meeting.ids.north, meeting.ids.south};
    meeting.legs.push_back(leg_played_in(start_game(draft, seated, where, moment), meeting.legs.size()));
}

bool update_meeting(ClassDraft& draft, Meeting& meeting, const Moment& moment) {
    const int legs = draft.classroom.tournament->legs;
    const auto gone = for_both(meeting, [&](int id) { return has_withdrawn(draft.classroom, id); });
    if (!is_finished(meeting, legs) && (gone.south || gone.north)) {
        forfeit(draft, meeting, gone, moment);
    }
    read_results(meeting, draft.rooms);
    if (is_finished(meeting, legs) || !meeting.legs.back().over) {
        return false;
    }
    const bool is_real = is_on_real_board(*draft.rooms.at(*meeting.legs.back().room));
    start_leg(draft, meeting, is_real ? Where::on_real_board : Where::on_screens, moment);
    return true;
}

} // namespace kalah::server
