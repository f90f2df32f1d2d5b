#include "store/sqlite/schema.hpp"

#include <array>

namespace kalah::server::sqlite {
namespace {

constexpr std::int64_t application_id = 0x4B4C4148; // "KLAH"

// Venues are numbered as they are made, and their entries are kept in that order too. So the games being played share
// a few pages at the end of each table, however many finished ones lie before them.
constexpr std::string_view first_schema = R"(
    CREATE TABLE venues (
        number  INTEGER PRIMARY KEY,
        id      TEXT NOT NULL UNIQUE,
        version INTEGER NOT NULL,
        body    TEXT NOT NULL);
    CREATE TABLE entries (
        venue   INTEGER NOT NULL,
        kind    TEXT NOT NULL,
        key     TEXT NOT NULL,
        version INTEGER NOT NULL,
        value   TEXT NOT NULL,
        PRIMARY KEY (venue, kind, key)) WITHOUT ROWID;
    CREATE UNIQUE INDEX entries_by_key ON entries (kind, key);
    CREATE TABLE service (
        time_ms    INTEGER NOT NULL,
        beat_at_ms INTEGER,
        ballast    BLOB);
    INSERT INTO service (time_ms) VALUES (0);
)";

} // namespace

std::span<const std::string_view> migrations() {
    static constexpr std::array steps{first_schema};
    return steps;
}

std::size_t schema_version(Connection& connection, std::span<const std::string_view> steps) {
    const std::int64_t owner = connection.integer("PRAGMA application_id");
    const std::int64_t version = connection.integer("PRAGMA user_version");
    if (owner == 0 && version == 0 && connection.integer("SELECT count(*) FROM sqlite_master") == 0) {
        return 0;
    }
    if (owner != application_id || version < 1) {
        throw DatabaseError{"it belongs to another program; choose a different file"};
    }
    if (static_cast<std::size_t>(version) > steps.size()) {
        throw newer_schema(version, steps.size());
    }
    return static_cast<std::size_t>(version);
}

void migrate(Connection& connection, std::span<const std::string_view> steps) {
    const RollbackGuard guard{connection};
    connection.execute("BEGIN IMMEDIATE");
    const std::size_t version = schema_version(connection, steps);
    if (version == steps.size()) {
        return;
    }
    for (const std::string_view step : steps.subspan(version)) {
        connection.execute(std::string{step});
    }
    connection.execute("PRAGMA application_id = " + std::to_string(application_id) +
                       "; PRAGMA user_version = " + std::to_string(steps.size()) + "; COMMIT");
}

} // namespace kalah::server::sqlite
