#pragma once

#include "venues/venue.hpp"

// The stored form of venues: JSON, in which a field at its default is left out. A release may add fields with defaults.
// Any other change needs a new `body_format`, and a reader for the old one.
namespace kalah::server {

inline constexpr int body_format = 1;

/// A private room's body holds the room. A class's body only lists its rooms, so that a move rewrites one small row.
[[nodiscard]] std::string encode_body(const Venue& venue);
/// A room by itself, as in `class_room` and `record` rows.
[[nodiscard]] std::string encode_room(const Room& room);

/// `known` is the version that the store was told of, and supplies whatever has not changed since.
[[nodiscard]] Expected<Venue> decode_venue(const StoredVenue& stored, const Venue* known);
/// Reads a class's body without its rooms.
[[nodiscard]] Expected<Classroom> decode_classroom(const VenueId& id, std::string_view body);
/// Reads what `encode_room` wrote, or a private room's body.
[[nodiscard]] Expected<Room> decode_room(std::string_view text);

} // namespace kalah::server
