#pragma once

#include "domain/rooms/presence.hpp"
#include "domain/rooms/room.hpp"

// Opening a room, and who gets its seats.
namespace kalah::server {

/// A room with a fresh code and nobody in it.
[[nodiscard]] Room empty_room(const Setup& setup, std::optional<TimeControl> clock, const Moment& moment);
[[nodiscard]] Member bot_member(int id, int level);

[[nodiscard]] OrError<Room> open_room(const request::Create& create, const Actor& host, const Moment& moment);

[[nodiscard]] Decision decide(const Room& room, const request::Join& join, const Actor& actor,
                              const RoomPresence& presence, const Moment& moment);
[[nodiscard]] Decision take_listed_seat(const Room& room, const Actor& actor, const Moment& moment);

/// The seat that the invite would give a newcomer.
[[nodiscard]] std::optional<Seat> seat_on_offer(const Room& room, const RoomPresence& presence);
[[nodiscard]] Decision decide(const Room& room, const request::Reinvite& reinvite, const PlayerId& player,
                              const RoomPresence& presence, const Moment& moment);
/// Adds to what a player's request has decided: an invite for that player's own seat lapses, since they are back.
[[nodiscard]] std::optional<Room> noting_return(const Room& room, std::optional<Room>&& decided, const PlayerId& player,
                                                const Moment& moment);

[[nodiscard]] Decision add_seat_link(const Room& room, const PlayerId& player, const Digest& link,
                                     const Moment& moment);
[[nodiscard]] Decision open_seat_link(const Room& room, const PlayerId& player, const Digest& link,
                                      const Moment& moment);

} // namespace kalah::server
