#include "domain/rooms/room.hpp"

#include <algorithm>

namespace kalah::server {
namespace {

constexpr std::size_t most_older_deeds = 256;
/// Release 1 knows nothing of filed deeds, and would also drop `unbroken_from` from a room with no others.
constexpr std::size_t deeds_left_unfiled = 2;
constexpr std::size_t most_clock_readings = 64;

/// The step at which ply `unbroken_from` was made, or will be.
Step first_unbroken_step(const Room& room) {
    return room.step - static_cast<Step>(room.match.plies().size() - room.unbroken_from);
}

/// Keeps what the match knows of its steps, before it is replaced.
void keep_deeds(Room& room) {
    std::vector deeds(room.filed_deeds.all().begin(), room.filed_deeds.all().end());
    deeds.insert(deeds.end(), room.older_deeds.begin(), room.older_deeds.end());
    for (Step step = first_unbroken_step(room); step < room.step; ++step) {
        deeds.push_back(*deed_at(room, step));
    }
    const std::span kept = std::span{deeds}.last(std::min(deeds.size(), most_older_deeds));
    const auto unfiled = room.in_class ? kept : kept.last(std::min(kept.size(), deeds_left_unfiled));
    room.filed_deeds = FiledDeeds{{kept.begin(), kept.end() - std::ssize(unfiled)}};
    room.older_deeds.assign(unfiled.begin(), unfiled.end());
}

} // namespace

Status status_of(const Room& room) {
    if (room.result) {
        return Status::over;
    }
    if (!room.seats.south || !room.seats.north) {
        return Status::waiting;
    }
    return room.paused ? Status::paused : Status::playing;
}

OrError<void> require_edition(int needed, int known) {
    if (needed > known) {
        return refuse(ErrorCode::forbidden, reasons::newer_kalah_needed());
    }
    return {};
}

// After a crash any clock may start a moment ahead of service time. That is no hold in a game that never has one.
Millis hold_on(const Room& room, ServiceTime now) {
    return room.clock && edition_of(room) > first_edition ? room.clock->hold_left(now) : Millis{0};
}

std::string game_name(const Room& room) {
    return std::string{room.code.symbols()} + '-' + std::to_string(room.game_number);
}

bool sits_in(const Room& room, Seat seat, const PlayerId& player) {
    return room.seats[seat] && holds(room.seats[seat]->devices, player);
}

bool holds_both_seats(const Room& room, const PlayerId& player) {
    return sits_in(room, Seat::south, player) && sits_in(room, Seat::north, player);
}

bool is_host(const Room& room, const Member& member) {
    return !member.devices.empty() && member.devices.front() == room.host;
}

bool is_host(const Room& room, const PlayerId& player) {
    return room.host == player || std::ranges::any_of(both_seats, [&](Seat seat) {
               return sits_in(room, seat, player) && is_host(room, *room.seats[seat]);
           });
}

bool was_replaced(const Room& room, const PlayerId& player) {
    const auto is_player = [&](const Predecessor& former) { return holds(former.devices, player); };
    return !seat_of(room, player) && std::ranges::any_of(both_seats, [&](Seat seat) {
        return room.seats[seat] && std::ranges::any_of(room.seats[seat]->predecessors, is_player);
    });
}

std::optional<Seat> seat_of(const Room& room, const PlayerId& player) {
    const Seat to_move = room.match.game().turn().value_or(Seat::south);
    for (const Seat seat : {to_move, opponent(to_move)}) {
        if (sits_in(room, seat, player)) {
            return seat;
        }
    }
    return std::nullopt;
}

OrError<Seat> require_seat(const Room& room, const PlayerId& player) {
    if (const auto seat = seat_of(room, player)) {
        return *seat;
    }
    return refuse(ErrorCode::not_a_player,
                  was_replaced(room, player) ? reasons::seat_given_away() : reasons::no_seat());
}

OrError<void> require_step(const Room& room, Step step) {
    if (step != room.step) {
        return refuse(ErrorCode::stale, reasons::stale_step(room.step, step));
    }
    return {};
}

OrError<void> require_playing(const Room& room, ServiceTime now) {
    switch (status_of(room)) {
    case Status::waiting:
        return refuse(ErrorCode::not_playing, reasons::game_not_started());
    case Status::paused:
        return refuse(ErrorCode::not_playing, reasons::game_paused());
    case Status::over:
        return refuse(ErrorCode::not_playing, reasons::game_over());
    case Status::playing:
        break;
    }
    if (room.clock && room.clock->running && room.clock->deadline() <= now) {
        return refuse(ErrorCode::not_playing, reasons::time_ran_out());
    }
    return {};
}

Room successor(const Room& room, const Moment& moment) {
    Room next = room;
    ++next.seq;
    next.touched = moment.date;
    next.offer_withdrawn = false;
    next.put_away_by.clear();
    return next;
}

void run_clock(Room& room, ServiceTime now) {
    if (room.clock && !room.clock->running && status_of(room) == Status::playing && room.match.both_have_moved()) {
        room.clock->running = {*room.match.game().turn(), now};
    }
}

// Every move rewrites the readings, so a game that can be very long keeps only the newest. Release 1 needs them all.
void note_clocks(Room& room) {
    room.clock_history.push_back(room.clock->banked);
    if (edition_of(room) > first_edition && room.clock_history.size() > most_clock_readings) {
        room.clock_history.erase(room.clock_history.begin());
    }
}

void stop_clock(Room& room, ServiceTime now) {
    if (room.clock) {
        room.clock = room.clock->stopped(now);
    }
}

void call_off(Room& room, Reason reason, ServiceTime now) {
    stop_clock(room, now);
    room.offer.reset();
    room.invite_replaces.reset();
    room.result = Result{std::nullopt, reason};
    room.moved_at = now;
    for (const Seat seat : both_seats) {
        if (room.seats[seat]) {
            room.seats[seat]->unaccepted_offers = {};
        }
    }
}

void finish(Room& room, Result result, ServiceTime now) {
    call_off(room, result.reason, now);
    room.result = result;
    room.scored = true;
    for (const Seat seat : both_seats) {
        room.seats[seat]->half_points += result.half_points_for(seat);
    }
}

void restart_from(Room& room, Match match, ServiceTime now) {
    keep_deeds(room);
    room.match = std::move(match);
    room.unbroken_from = room.match.plies().size();
    for (const Seat seat : both_seats) {
        for (Predecessor& former : room.seats[seat]->predecessors) {
            former.plies = std::min(former.plies, room.unbroken_from);
        }
    }
    ++room.step;
    room.moved_at = now;
    room.offer.reset();
}

void take_back(Room& room, std::size_t ply, ServiceTime now) {
    const bool was_swapped = room.match.swapped();
    const std::size_t undone = room.match.plies().size() - ply;
    restart_from(room, room.match.rewound_to(ply), now);
    if (was_swapped != room.match.swapped()) {
        std::swap(room.seats.south, room.seats.north);
    }
    if (room.clock) {
        auto& readings = room.clock_history;
        const std::size_t kept = readings.size() - std::min(undone, readings.size());
        room.clock = Clock{room.clock->control, readings.empty() ? room.clock->banked : readings[kept], std::nullopt};
        readings.resize(kept);
        run_clock(room, now);
    }
}

void set_paused(Room& room, bool paused, ServiceTime now) {
    stop_clock(room, now);
    room.paused = paused;
    room.moved_at = now;
    run_clock(room, now);
}

std::optional<Deed> deed_at(const Room& room, Step step) {
    if (step >= room.step) {
        return std::nullopt;
    }
    if (const Step first = first_unbroken_step(room); step >= first) {
        const std::size_t ply = room.unbroken_from + static_cast<std::size_t>(step - first);
        return Deed{step, room.seats[room.match.author_of(ply)]->id, room.match.plies()[ply].action};
    }
    for (const std::span<const Deed> deeds : {std::span{room.older_deeds}, room.filed_deeds.all()}) {
        if (const auto found = std::ranges::find(deeds, step, &Deed::step); found != deeds.end()) {
            return *found;
        }
    }
    return std::nullopt;
}

} // namespace kalah::server
