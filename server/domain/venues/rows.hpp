#pragma once

#include "domain/venues/venue.hpp"

// The index rows of a venue, and the scans that read them. Keys are stored, so their shapes are part of the format.
//
//   alias       CODE, or key/PLAYER/HASH        (a replaced invite keeps its row)
//   class_room  CLASS/CODE, or CLASS/examples   the room, or the class's examples
//   record      VENUE/GAME                      the room as it was when that game left it
//   history     PLAYER/OVER/AGE/GAME            empty while it is the room's present game, then that game
//   lobby       STARTED/AGE/CODE
//   due         TIME/VENUE
//   touched     room/DATE/VENUE, or class/DATE/VENUE
//   deeds       VENUE                           a private room's filed deeds
//
// OVER and STARTED are 0 or 1. AGE counts down with the date, so that the newest comes first.
namespace kalah::server {

enum class VenueKind : std::uint8_t { room, classroom };
constexpr auto enum_names(VenueKind) { return name_list("room", "class"); }

/// The commit that turns `before` (null for a new venue) into `after`, with only the rows that differ.
[[nodiscard]] Commit commit_for(const Venue* before, Version version, const Venue& after);

struct CommitCost {
    std::size_t written = 0; ///< All the bytes that the commit writes.
    std::size_t kept = 0;    ///< About how many it adds for good, through new codes, rooms and past games.
};
[[nodiscard]] CommitCost cost_of(const Commit& commit);

/// The alias under which a player's `key` finds the venue that it created.
[[nodiscard]] std::string key_alias(const PlayerId& player, VenueKind kind, std::string_view key);

[[nodiscard]] Scan find_alias(const std::string& alias);
[[nodiscard]] Scan find_record(const VenueId& venue, const std::string& game);

// These give everything in their range, so set `limit`.
[[nodiscard]] Scan scan_records(const VenueId& venue);
[[nodiscard]] Scan scan_history(const PlayerId& player);
[[nodiscard]] Scan scan_lobby(std::optional<Status> only);
[[nodiscard]] Scan scan_due_before(ServiceTime time);
[[nodiscard]] Scan scan_filed(VenueKind kind);
[[nodiscard]] Scan scan_filed_before(VenueKind kind, WallTime date);

inline constexpr int records_per_page = 500;

/// The next page: up to `limit` rows after the key `last`, or from the start if that is empty.
[[nodiscard]] Scan page_of(Scan scan, const std::string& last, int limit);
/// Reads just that row again, with its venue's body.
[[nodiscard]] Scan find_with_body(Index index, const std::string& key);
[[nodiscard]] ServiceTime time_of_due_row(const ScannedRow& row);

} // namespace kalah::server
