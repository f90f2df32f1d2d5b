#pragma once

#include <array>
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

/// The server's key for alerts is stored as a venue of this id, with no rows, so that every copy of the data has it.
inline constexpr std::string_view push_key_id = "(push-key)";

/// The names are stored: add, never rename.
enum class Index : std::uint8_t {
    alias,      ///< Codes and idempotency keys that lead to a venue.
    class_room, ///< The bodies of a class's rooms, loaded with the class.
    record,     ///< Games that a venue's body no longer holds.
    history,    ///< Each player's games.
    lobby,      ///< Listed rooms.
    due,        ///< Timeouts and computer moves, by service time.
    touched,    ///< Venues by last use, for forgetting.
    deeds,      ///< A private room's steps from before its last takeback or rematch, loaded with the room.
};
constexpr auto enum_names(Index) {
    return name_list("alias", "class_room", "record", "history", "lobby", "due", "touched", "deeds");
}

/// The indexes whose rows are loaded with their venue, in the order of their names.
inline constexpr std::array part_indexes{Index::class_room, Index::deeds};

struct RowKey {
    Index index = Index::alias;
    std::string key;

    auto operator<=>(const RowKey&) const = default;
};

struct IndexRow : RowKey {
    std::string value;

    bool operator==(const IndexRow&) const = default;
};

/// A change to one venue, made whole or not at all.
/// It conflicts if the venue is not at `expected`, or if another venue owns an alias in `put`.
/// Keys in the other indexes are made unique by their writer. No key is in both `put` and `erase`.
struct Commit {
    VenueId venue;
    Version expected = 0;
    std::optional<std::string> body; ///< Without a body, the stored one is kept. A new venue always has one.
    std::vector<IndexRow> put;       ///< These rows are inserted or overwritten, and stamped with the new version.
    std::vector<RowKey> erase;
    bool deletes_venue = false; ///< If set, the commit only removes the venue and all its rows.
    bool shreds = false;        ///< What it overwrites must leave no trace, as after a deletion.
};

enum class CommitOutcome : std::uint8_t {
    stored,
    conflict,
    unknown, ///< The store failed. The commit may or may not be there.
};

struct Lookup {
    VenueId name;
    Version known = 0; ///< The caller already has this version, so its data is not sent again.
};

/// A consistent view of one venue.
struct StoredVenue {
    VenueId id;
    Version version = 0;
    std::optional<std::string> body;   ///< This is empty if the caller already has `version`.
    std::vector<std::string> parts;    ///< Its values in `part_indexes` that are stamped after the known version.
    std::vector<std::string> presence; ///< What each other live node has published for it, in node order.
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

/// A venue's version and presence, which tell a node whether its cached copy is out of date.
struct Sighting {
    VenueId id;
    Version version = 0; ///< This is 0 if the venue is gone.
    std::vector<std::string> presence;
};

/// A hint from another node, which may be lost. With no `message`, the venue or its presence has changed.
struct Notice {
    VenueId venue; ///< This is empty if a command has written beside the server, so that any venue may have changed.
    Version version = 0; ///< This is 0 if only presence changed.
    std::string message;
};

/// A beat is a node's regular write that advances service time, on which game clocks run. These are how often a node
/// beats, and the most that one beat adds. A longer gap is an outage, so an outage costs a clock no more than that.
inline constexpr Millis beat_interval{400};
inline constexpr Millis longest_beat_gap{1000};

} // namespace kalah::server
