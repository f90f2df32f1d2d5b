#pragma once

#include <span>
#include <stdexcept>

#include "store/types.hpp"

namespace kalah::server {

/// The database as a whole is failing, or cannot be opened. A write may or may not have happened.
class DatabaseError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Something in the request is at fault, such as its size. Nothing changed, and other requests may work.
class RequestError : public DatabaseError {
public:
    using DatabaseError::DatabaseError;
};

/// The request reached a part of the database that is corrupt. Waiting will not mend it.
class DamageError : public RequestError {
public:
    using RequestError::RequestError;
};

/// The database's file is no longer under its name. The message says what to do.
class MovedError : public DatabaseError {
public:
    using DatabaseError::DatabaseError;
};

[[nodiscard]] inline DatabaseError newer_schema(std::int64_t found, std::size_t known) {
    return DatabaseError{"it is from a newer version of Kalah (schema " + std::to_string(found) +
                         ", and this one knows " + std::to_string(known) +
                         "); upgrade kalah-server, or restore a backup"};
}

struct Presence {
    VenueId venue;
    std::string text; ///< An empty text withdraws the node's presence.
};

/// One node's blocking connection, for one thread at a time. Each member means what it does in `Store`, gives one
/// result for each request, and throws `DatabaseError`. After an error the next call tries afresh.
class Database {
public:
    Database() = default;
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    virtual ~Database() = default;

    /// Applies the commits in order, and makes them durable together.
    [[nodiscard]] virtual std::vector<CommitOutcome> commit(std::span<const Commit> commits) = 0;
    [[nodiscard]] virtual std::vector<std::optional<StoredVenue>> load(std::span<const Lookup> lookups) = 0;
    [[nodiscard]] virtual std::vector<ScannedRow> scan(const Scan& scan) = 0;
    virtual ServiceTime beat() = 0;
    [[nodiscard]] virtual std::vector<Sighting> survey(std::span<const VenueId> ids) = 0;

    /// Throws unless the parts that every game needs can be used. It changes nothing. A beat touches so little that
    /// its success does not show this.
    virtual void probe() {}

    /// Does the work that a batch of commits leaves and that their answers need not wait for.
    virtual void tidy_up() noexcept {}

    /// Whether another process has written since the last call, in a database that sends no notices.
    [[nodiscard]] virtual bool changed_elsewhere() { return false; }

    // These do nothing by default, because a database that serves one node has no others to tell.
    virtual void publish(std::span<const Presence> /*changes*/) {}
    virtual void notify(std::span<const Notice> /*notices*/) {}
};

/// An SQL condition that holds for the rows of `part_indexes`.
[[nodiscard]] inline std::string is_part_sql() {
    std::string names;
    for (const Index index : part_indexes) {
        names += (names.empty() ? "'" : ", '") + std::string{name_of(index)} + '\'';
    }
    return "kind IN (" + names + ')';
}

/// What a probe reads. No clock can run out and no computer can move while this fails.
[[nodiscard]] inline Scan probing_scan() { return {.index = Index::due, .from = "", .to = "~", .limit = 1000}; }

/// How much service time a node's presence outlasts its last beat.
inline constexpr Millis presence_lifetime{3000};

} // namespace kalah::server
