#pragma once

#include "domain/venues/venue.hpp"

// The stored form of venues: JSON, in which a field at its default is left out.
//
// A node that rewrites a body drops the fields that it does not know. So each body names the oldest format that can
// hold it, and a node refuses one that is newer than its own. During a rolling upgrade, older nodes then go on serving
// every room that uses nothing new, and leave the others alone.
namespace kalah::server {

/// docs/storage.md lists what each format added.
inline constexpr int newest_format = 2;

/// A private room's body holds the room. A class's body only lists its rooms, so that a move rewrites one small row.
[[nodiscard]] std::string encode_body(const Venue& venue);
/// A class's room, for its `class_room` row.
[[nodiscard]] std::string encode_room(const Room& room);
/// A class's examples. They have a `class_room` row too, because those rows are loaded with the class.
[[nodiscard]] std::string encode_examples(const ExampleList& examples);
/// For a private room's `deeds` row, which spares each move from rewriting up to 3 KB of them.
[[nodiscard]] std::string encode_deeds(const FiledDeeds& deeds);
/// A game that has left its room, for its `record` row. What only further play would need is left out.
[[nodiscard]] std::string encode_past_game(const Room& room);
/// The same for one device's `history` row, which needs less still.
[[nodiscard]] std::string encode_history_entry(const Room& room, const PlayerId& device);

/// `known` is the version that the store was told of, and supplies whatever has not changed since.
[[nodiscard]] Expected<Venue> decode_venue(const StoredVenue& stored, const Venue* known);
/// Reads a class's body without its rooms and examples.
[[nodiscard]] Expected<Classroom> decode_classroom(const VenueId& id, std::string_view body);
/// Reads any stored room, or a private room's body.
[[nodiscard]] Expected<Room> decode_room(std::string_view text);

/// What a list shows of a private room.
struct GameSummary {
    Room room; ///< Its match is at the start, since the moves have not been replayed.
    Game board;
    std::optional<protocol::State> lobby_state; ///< Set while the room is in the lobby.
};

/// Reads the stored `summary`. Only a room that was stored without one is replayed.
[[nodiscard]] Expected<GameSummary> decode_summary(std::string_view text);

/// Finds the date of last use in a body that cannot be decoded, if it is legible. Every format must keep it in place.
[[nodiscard]] std::optional<WallTime> last_use_in(std::string_view body);

} // namespace kalah::server
