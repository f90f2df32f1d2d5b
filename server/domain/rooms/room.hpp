#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include <kalah/core/clock.hpp>
#include <kalah/core/match.hpp>
#include <kalah/protocol/error.hpp>
#include <kalah/protocol/room_requests.hpp>
#include <kalah/protocol/state.hpp>

#include "domain/rooms/deeds.hpp"
#include "domain/rooms/identity.hpp"
#include "domain/rooms/refusing.hpp"

namespace kalah::server {

using protocol::Code;
using protocol::OfferKind;
using protocol::Status;
using protocol::Step;
namespace request = protocol::request;

/// The time and the source of chance. They are passed in, so that every decision is a pure function.
struct Moment {
    ServiceTime now;
    WallTime date;
    Random random;
    Millis queued{}; ///< How long the request has waited behind others, which no clock is charged for.
};

/// A player whose seat the host gave to someone else.
struct Predecessor {
    std::string name;
    std::vector<PlayerId> devices;
    std::size_t plies = 0; ///< How many plies of the present game had been played when the seat changed hands.

    bool operator==(const Predecessor&) const = default;
};

/// Where one device is told of what happens while its player is away.
struct Subscriber {
    PlayerId device;
    protocol::PushSubscription subscription;

    bool operator==(const Subscriber&) const = default;
};

/// A member is one person's place in a room. It goes with them when the seats are exchanged.
struct Member {
    int id = 0;
    std::string name;
    std::vector<PlayerId> devices;
    std::optional<Digest> link; ///< The link that opens this seat on another device.
    std::optional<int> bot;
    int half_points = 0;
    std::array<int, 3> unaccepted_offers{}; ///< One count for each `OfferKind`.
    Step last_offer = 0;
    std::vector<Predecessor> predecessors; ///< Oldest first.
    std::vector<Subscriber> subscribers;

    bool operator==(const Member&) const = default;
};

struct ClassGame {
    std::string class_id;
    int round = 0;
    int number = 0;        ///< Counts all of the class's games, from 1.
    bool practice = false; ///< Its result gives no points.
    /// Set if the game is played on a real board. Its room then has no moves, and only holds the result.
    std::optional<int> table;
    std::optional<BySeat<int>> counted; ///< The stores on that board, if the teacher entered them.

    bool operator==(const ClassGame&) const = default;
};

struct Room {
    Code code;
    std::optional<Code> invite;
    std::optional<int> invite_replaces; ///< The id of the absent member whose seat the invite gives.
    std::optional<PlayerId> host;       ///< The device that made the room. Ask `is_host` who has the host's rights.
    std::optional<ClassGame> in_class;
    bool listed = false;
    bool paused = false;
    BySeat<std::optional<Member>> seats;
    int last_member_id = 0;
    std::int64_t seq = 0;
    WallTime touched;

    Step step = 0;
    ServiceTime moved_at;
    std::size_t unbroken_from = 0; ///< The first ply since the latest takeback or rematch.
    std::vector<Deed> older_deeds; ///< The newest deeds from before that ply, which `match` cannot supply.
    FiledDeeds filed_deeds;        ///< In a private room, those before them. They are stored apart from the room.

    int game_number = 1;
    WallTime started;
    Match match;
    std::optional<Clock> clock;
    /// Both clocks before each ply, which a takeback restores. `note_clocks` may have dropped the oldest.
    std::vector<BySeat<Millis>> clock_history;
    std::optional<protocol::OpenOffer> offer;
    std::optional<Result> result;
    bool scored = false; ///< The result counts: the game was not called off.

    // `successor` clears these, so they last only until the next thing happens.
    bool offer_withdrawn = false;
    std::vector<PlayerId> put_away_by;

    bool operator==(const Room&) const = default;
};

/// A decision is a refusal, the room after the request, or nothing if the request is accepted and changes nothing.
using Decision = OrError<std::optional<Room>>;

/// One refusal for whatever is missing or closed to the asker, so that the two cannot be told apart.
[[nodiscard]] inline tl::unexpected<CodedRefusal> nothing_there() {
    return refuse(ErrorCode::not_found, reasons::nothing_there());
}

[[nodiscard]] Status status_of(const Room& room);
[[nodiscard]] inline bool is_in_lobby(const Room& room) { return room.listed && !room.result; }
[[nodiscard]] inline bool is_on_real_board(const Room& room) { return room.in_class && room.in_class->table; }
[[nodiscard]] inline bool is_drawn_by_teacher(const Room& room) {
    return room.scored && room.result == Result{std::nullopt, Reason::teacher};
}
[[nodiscard]] inline int edition_of(const Room& room) { return kalah::edition_of(room.match.setup().rules); }
/// Refuses a program that knows only an earlier edition of the rules.
[[nodiscard]] OrError<void> require_edition(int needed, int known);
/// How much longer the running clock is held, so that a long move can be watched.
[[nodiscard]] Millis hold_on(const Room& room, ServiceTime now);
[[nodiscard]] std::string game_name(const Room& room);
[[nodiscard]] bool sits_in(const Room& room, Seat seat, const PlayerId& player);
[[nodiscard]] bool holds_both_seats(const Room& room, const PlayerId& player);
/// Whether the member is the person who made the room.
[[nodiscard]] bool is_host(const Room& room, const Member& member);
/// Whether the device made the room, or shares the seat of the one that did.
[[nodiscard]] bool is_host(const Room& room, const PlayerId& player);
/// Whether the device had a seat that the host gave to someone else, and has none now.
[[nodiscard]] bool was_replaced(const Room& room, const PlayerId& player);
/// A player who holds both seats acts for the side to move.
[[nodiscard]] std::optional<Seat> seat_of(const Room& room, const PlayerId& player);
[[nodiscard]] OrError<Seat> require_seat(const Room& room, const PlayerId& player);
[[nodiscard]] OrError<void> require_step(const Room& room, Step step);
/// Also refuses once a flag has fallen, even if that is not stored yet.
[[nodiscard]] OrError<void> require_playing(const Room& room, ServiceTime now);

// These are the building blocks of decisions. `successor` copies the room, and the others edit that copy.

[[nodiscard]] Room successor(const Room& room, const Moment& moment);
/// Starts the clock of the side to move, if a clock should be running and none is.
void run_clock(Room& room, ServiceTime now);
/// Keeps both clocks as they are before a ply, for a takeback.
void note_clocks(Room& room);
void stop_clock(Room& room, ServiceTime now);
void finish(Room& room, Result result, ServiceTime now);
/// Ends the game with no points for anyone.
void call_off(Room& room, Reason reason, ServiceTime now);
/// Replaces the match with an earlier or a new one, as one step.
void restart_from(Room& room, Match match, ServiceTime now);
/// Undoes that ply and all after it.
void take_back(Room& room, std::size_t ply, ServiceTime now);
void set_paused(Room& room, bool paused, ServiceTime now);

[[nodiscard]] std::optional<Deed> deed_at(const Room& room, Step step);

} // namespace kalah::server
