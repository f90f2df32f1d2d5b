#include "rooms/seating.hpp"

namespace kalah::server {
namespace {

using protocol::SeatChoice;

void seat_newcomer(Room& room, Seat seat, const PlayerId& player, const std::string& name) {
    const int half_points = room.seats[seat] ? room.seats[seat]->half_points : 0;
    room.seats[seat] =
        Member{.id = ++room.last_member_id, .name = name, .devices = {player}, .half_points = half_points};
}

Room with_newcomer(const Room& room, Seat seat, const Actor& actor, const Moment& moment) {
    Room next = successor(room, moment);
    seat_newcomer(next, seat, actor.player, actor.name);
    next.reinvited = false;
    next.offer.reset();
    next.moved_at = moment.now;
    return next;
}

std::optional<Seat> empty_seat(const Room& room) {
    if (status_of(room) != Status::waiting) {
        return std::nullopt;
    }
    return room.seats.south ? Seat::north : Seat::south;
}

/// None in a finished game, whose record must keep the names of those who played it.
std::optional<Seat> deserted_seat(const Room& room, const Presence& presence) {
    for (const Seat seat : both_seats) {
        if (!room.result && room.seats[seat] && !presence.connected[seat] && !sits_in(room, seat, *room.host)) {
            return seat;
        }
    }
    return std::nullopt;
}

Decision take_seat(const Room& room, std::optional<Seat> seat, const Actor& actor, const Moment& moment) {
    if (!seat) {
        const bool full = room.seats.south && room.seats.north;
        return refuse(ErrorCode::seat_taken,
                      full ? "Both seats are taken. You can still watch." : "The host has called off this game.");
    }
    return with_newcomer(room, *seat, actor, moment);
}

Seat chosen_seat(SeatChoice choice, const Random& random) {
    const bool north = choice == SeatChoice::random ? random() % 2 == 1 : choice == SeatChoice::north;
    return north ? Seat::north : Seat::south;
}

} // namespace

Room empty_room(const Setup& setup, std::optional<TimeControl> clock, const Moment& moment) {
    return {.code = Code::draw(moment.random),
            .seq = 1,
            .touched = moment.date,
            .moved_at = moment.now,
            .started = moment.date,
            .match = Match{setup},
            .clock = clock ? std::optional{Clock::start(*clock)} : std::nullopt};
}

Member bot_member(int id, int level) {
    return {.id = id, .name = "Computer (level " + std::to_string(level) + ")", .bot = level};
}

OrError<Room> open_room(const request::Create& create, const Actor& host, const Moment& moment) {
    if (create.bot && (create.seat == SeatChoice::none || create.seat == SeatChoice::both)) {
        return refuse(ErrorCode::bad_request, "To play the computer, take one seat: south, north or random.");
    }
    Room room = empty_room(create.setup.value_or(Setup{}), create.clock, moment);
    room.host = host.player;
    room.listed = create.listed;
    if (create.seat == SeatChoice::both) {
        for (const Seat seat : both_seats) {
            seat_newcomer(room, seat, host.player, create.names.value_or(BySeat<std::string>{"South", "North"})[seat]);
        }
    } else if (create.seat != SeatChoice::none) {
        const Seat seat = chosen_seat(create.seat, moment.random);
        seat_newcomer(room, seat, host.player, host.name);
        if (create.bot) {
            room.seats[opponent(seat)] = bot_member(++room.last_member_id, *create.bot);
        }
    }
    if (empty_seat(room)) {
        room.invite = Code::draw(moment.random);
    }
    return room;
}

Decision decide(const Room& room, const request::Join& join, const Actor& actor, const Presence& presence,
                const Moment& moment) {
    if (seat_of(room, actor.player)) {
        return std::nullopt;
    }
    if (join.code != room.invite) {
        return refuse(ErrorCode::not_a_player, "That code is for watching. To play, ask the host for the invite.");
    }
    return take_seat(room, seat_on_offer(room, presence), actor, moment);
}

Decision take_listed_seat(const Room& room, const Actor& actor, const Moment& moment) {
    if (seat_of(room, actor.player)) {
        return std::nullopt;
    }
    if (!room.listed) {
        return refuse(ErrorCode::not_a_player, "This room is private. To play, ask the host for the invite.");
    }
    return take_seat(room, empty_seat(room), actor, moment);
}

std::optional<Seat> seat_on_offer(const Room& room, const Presence& presence) {
    const auto empty = empty_seat(room);
    return empty || !room.reinvited ? empty : deserted_seat(room, presence);
}

Decision replace_invite(const Room& room, const PlayerId& player, const Presence& presence, const Moment& moment) {
    if (room.host != player) {
        return require_seat(room, player).and_then([](Seat) -> Decision {
            return refuse(ErrorCode::forbidden, "Only the host can make a new invite.");
        });
    }
    if (room.result) {
        return refuse(ErrorCode::forbidden, "This game is over. Start a new one for another opponent.");
    }
    if (!empty_seat(room) && !deserted_seat(room, presence)) {
        return refuse(ErrorCode::forbidden, "Both players are connected, so there is no seat to offer.");
    }
    Room next = successor(room, moment);
    next.invite = Code::draw(moment.random);
    next.reinvited = true;
    return next;
}

Decision add_seat_link(const Room& room, const PlayerId& player, const Digest& link, const Moment& moment) {
    return require_seat(room, player).and_then([&](Seat) -> Decision {
        if (room.in_class) {
            return refuse(ErrorCode::forbidden, "In a class, the teacher moves you to another device.");
        }
        Room next = successor(room, moment);
        for (const Seat seat : both_seats) {
            if (sits_in(room, seat, player)) {
                next.seats[seat]->link = link;
            }
        }
        return next;
    });
}

Decision open_seat_link(const Room& room, const PlayerId& player, const Digest& link, const Moment& moment) {
    Room next = successor(room, moment);
    bool known = false;
    for (const Seat seat : both_seats) {
        if (room.seats[seat] && room.seats[seat]->link == link) {
            known = true;
            remember(next.seats[seat]->devices, player);
        }
    }
    if (!known) {
        return refuse(ErrorCode::not_found, "That link opens no seat. A newer one may have replaced it.");
    }
    if (next.seats == room.seats) {
        return std::nullopt;
    }
    if (seat_of(room, player)) {
        return refuse(ErrorCode::forbidden, "That link is for your opponent's seat.");
    }
    return next;
}

} // namespace kalah::server
