#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <kalah/core/clock.hpp>
#include <kalah/core/enum_names.hpp>

// What is stored. A venue is a private room, or a class with its rooms: the unit that changes atomically. The store
// keeps one versioned body for each venue and the index rows that belong to it, and reads neither. All text is UTF-8
// without NUL, and keys are ASCII, ordered by byte.
namespace kalah::server {

using VenueId = std::string;
using Version = std::int64_t; ///< 1 for a new venue, then one more with each commit. 0 means "does not exist".

/// The names are stored: add, never rename.
enum class Index : std::uint8_t {
    alias,      ///< Codes and idempotency keys that lead to a venue.
    class_room, ///< The bodies of a class's rooms, loaded with the class.
    record,     ///< Games that a venue's body no longer holds.
    history,    ///< Each player's games.
    lobby,      ///< Listed rooms.
    due,        ///< Timeouts and computer moves, by service time.
    touched,    ///< Venues by last use, for forgetting.
};
constexpr auto enum_names(Index) {
    return name_list("alias", "class_room", "record", "history", "lobby", "due", "touched");
}

struct RowKey {
    Index index = Index::alias;
    std::string key;

    auto operator<=>(const RowKey&) const = default;
};

struct IndexRow : RowKey {
    std::string value;

    bool operator==(const IndexRow&) const = default;
};

/// All or nothing. It conflicts if the venue is not at `expected`, or if another venue owns an alias in `put`.
/// Keys in the other indexes are made unique by their writer. No key is in both `put` and `erase`.
struct Commit {
    VenueId venue;
    Version expected = 0;
    std::optional<std::string> body; ///< Empty keeps the stored body. A new venue always has one.
    std::vector<IndexRow> put;       ///< Inserted or overwritten, and stamped with the new version.
    std::vector<RowKey> erase;
    bool deletes_venue = false; ///< Removes the venue with all its rows instead.
};

enum class CommitOutcome : std::uint8_t {
    stored,
    conflict,
    unknown, ///< The store failed. The commit may or may not be there.
};

struct Lookup {
    VenueId name;
    Version known = 0; ///< What the caller already has, and need not be sent again.
};

/// A consistent view of one venue.
struct StoredVenue {
    VenueId id;
    Version version = 0;
    std::optional<std::string> body;      ///< Empty if `version` is the known one.
    std::vector<std::string> class_rooms; ///< Its `class_room` values stamped after the known version.
    std::vector<std::string> presence;    ///< What each other live node has published for it, in node order.
};

/// The first `limit` rows with `from <= key < to`, in key order.
struct Scan {
    Index index = Index::alias;
    std::string from;
    std::string to;
    int limit = 0;
    bool with_bodies = false;
};

struct ScannedRow {
    std::string key;
    std::string value;
    VenueId venue;
    std::string body; ///< The venue's, if asked for.
};

/// Enough to tell whether a cached venue is behind.
struct Sighting {
    VenueId id;
    Version version = 0; ///< 0 if it is gone.
    std::vector<std::string> presence;
};

/// A hint from another node, which may be lost. With no `message`, the venue or its presence has changed.
struct Notice {
    VenueId venue;
    Version version = 0; ///< 0 if only presence changed.
    std::string message;
};

/// How often a node calls `beat`, and the most that service time advances between two beats. A longer gap is an
/// outage, so this also bounds what an outage can cost a clock.
inline constexpr Millis beat_interval{400};
inline constexpr Millis longest_beat_gap{1000};

} // namespace kalah::server
