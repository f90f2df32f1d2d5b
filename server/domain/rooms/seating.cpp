#include "domain/rooms/seating.hpp"

#include <algorithm>

namespace kalah::server {
namespace {

using protocol::SeatChoice;

constexpr std::size_t most_predecessors = 8;

/// The newcomer takes over the seat's score, and the earlier holder's moves keep that holder's name.
void seat_newcomer(Room& room, Seat seat, const PlayerId& player, const std::string& name) {
    Member newcomer{.id = ++room.last_member_id, .name = name, .devices = {player}};
    if (const auto& former = room.seats[seat]) {
        newcomer.half_points = former->half_points;
        newcomer.predecessors = former->predecessors;
        if (newcomer.predecessors.size() == most_predecessors) {
            newcomer.predecessors.erase(newcomer.predecessors.begin());
        }
        newcomer.predecessors.push_back({former->name, former->devices, room.match.plies().size()});
    }
    room.seats[seat] = std::move(newcomer);
}

Room with_newcomer(const Room& room, Seat seat, const Actor& actor, const Moment& moment) {
    Room next = successor(room, moment);
    seat_newcomer(next, seat, actor.player, actor.name);
    next.invite_replaces.reset();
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

/// The seat that a new invite is to give: the one asked for, or else the only one whose guest is away.
OrError<Seat> seat_to_give_away(const Room& room, std::optional<Seat> asked, const RoomPresence& presence) {
    std::vector<Seat> deserted;
    std::ranges::copy_if(both_seats, std::back_inserter(deserted), [&](Seat seat) {
        return seat == asked.value_or(seat) && !presence.connected[seat] && !is_host(room, *room.seats[seat]);
    });
    if (deserted.empty()) {
        return refuse(ErrorCode::forbidden,
                      asked ? reasons::invite_guest_not_away() : reasons::invite_both_connected());
    }
    if (deserted.size() > 1) {
        return refuse(ErrorCode::forbidden, reasons::invite_both_away());
    }
    return deserted.front();
}

Refusal why_no_seat(const Room& room, const PlayerId& player) {
    if (was_replaced(room, player)) {
        return reasons::seat_given_away();
    }
    if (room.result && room.result->reason == Reason::aborted) {
        return reasons::game_called_off();
    }
    return reasons::seats_taken();
}

Decision take_seat(const Room& room, std::optional<Seat> seat, const Actor& actor, const Moment& moment) {
    if (!seat) {
        return refuse(ErrorCode::seat_taken, why_no_seat(room, actor.player));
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
        return refuse(ErrorCode::bad_request, reasons::computer_needs_one_seat());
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

Decision decide(const Room& room, const request::Join& join, const Actor& actor, const RoomPresence& presence,
                const Moment& moment) {
    if (seat_of(room, actor.player)) {
        return std::nullopt;
    }
    if (join.code != room.invite) {
        return refuse(ErrorCode::not_a_player,
                      was_replaced(room, actor.player) ? reasons::seat_given_away() : reasons::code_for_watching());
    }
    return take_seat(room, seat_on_offer(room, presence), actor, moment);
}

Decision take_listed_seat(const Room& room, const Actor& actor, const Moment& moment) {
    if (seat_of(room, actor.player)) {
        return std::nullopt;
    }
    if (!room.listed) {
        return refuse(ErrorCode::not_a_player, reasons::room_private());
    }
    return take_seat(room, empty_seat(room), actor, moment);
}

std::optional<Seat> seat_on_offer(const Room& room, const RoomPresence& presence) {
    for (const Seat seat : both_seats) {
        if (room.seats[seat] && room.seats[seat]->id == room.invite_replaces && !presence.connected[seat]) {
            return seat;
        }
    }
    return empty_seat(room);
}

Decision decide(const Room& room, const request::Reinvite& reinvite, const PlayerId& player,
                const RoomPresence& presence, const Moment& moment) {
    if (!is_host(room, player)) {
        return require_seat(room, player).and_then([](Seat) -> Decision {
            return refuse(ErrorCode::forbidden, reasons::invite_host_only());
        });
    }
    if (room.result) {
        return refuse(ErrorCode::forbidden, reasons::invite_after_end());
    }
    Room next = successor(room, moment);
    next.invite = Code::draw(moment.random);
    if (empty_seat(room)) {
        if (reinvite.seat && room.seats[*reinvite.seat]) {
            return refuse(ErrorCode::forbidden, reasons::invite_other_seat_free());
        }
        return next;
    }
    return seat_to_give_away(room, reinvite.seat, presence).map([&](Seat seat) {
        next.invite_replaces = room.seats[seat]->id;
        return std::move(next);
    });
}

std::optional<Room> noting_return(const Room& room, std::optional<Room>&& decided, const PlayerId& player,
                                  const Moment& moment) {
    const Room& latest = decided ? *decided : room;
    const bool has_returned =
        latest.invite_replaces && std::ranges::any_of(both_seats, [&](Seat seat) {
            return sits_in(latest, seat, player) && latest.seats[seat]->id == latest.invite_replaces;
        });
    if (has_returned) {
        if (!decided) {
            decided = successor(room, moment);
        }
        decided->invite_replaces.reset();
    }
    return std::move(decided);
}

Decision add_seat_link(const Room& room, const PlayerId& player, const Digest& link, const Moment& moment) {
    return require_seat(room, player).and_then([&](Seat) -> Decision {
        if (room.in_class) {
            return refuse(ErrorCode::forbidden, reasons::seat_link_in_class());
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
    // A newer link replaces an older one, but someone who already has the seat needs neither.
    if (!known && (room.in_class || !seat_of(room, player))) {
        return nothing_there();
    }
    if (next.seats == room.seats) {
        return std::nullopt;
    }
    if (seat_of(room, player)) {
        return refuse(ErrorCode::forbidden, reasons::seat_link_of_opponent());
    }
    return next;
}

} // namespace kalah::server
