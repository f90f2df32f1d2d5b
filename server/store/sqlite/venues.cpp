#include "store/sqlite/venues.hpp"

#include <algorithm>

namespace kalah::server::sqlite {

Venues::Venues(Connection& connection)
    : connection_{connection}, find_{connection.prepare("SELECT number, version FROM venues WHERE id = ?")},
      find_owner_{connection.prepare("SELECT venue FROM entries WHERE kind = 'alias' AND key = ?")},
      swap_body_{connection.prepare("UPDATE venues SET version = ?2 + 1, body = ?3 WHERE id = ?1 AND version = ?2")},
      insert_{connection.prepare("INSERT INTO venues (id, version, body) VALUES (?, 1, ?)")},
      set_version_{connection.prepare("UPDATE venues SET version = ?2 WHERE number = ?1")},
      delete_{connection.prepare("DELETE FROM venues WHERE number = ?")}, put_entry_{connection.prepare(R"(
          INSERT INTO entries (venue, kind, key, version, value) VALUES (?1, ?2, ?3, ?4, ?5)
          ON CONFLICT (venue, kind, key) DO UPDATE SET version = ?4, value = ?5
          ON CONFLICT (kind, key) DO UPDATE SET venue = ?1, version = ?4, value = ?5)")},
      erase_entry_{connection.prepare("DELETE FROM entries WHERE venue = ? AND kind = ? AND key = ?")},
      erase_entries_{connection.prepare("DELETE FROM entries WHERE venue = ?")},
      read_{connection.prepare("SELECT number, version, iif(version = ?2, '', body) FROM venues WHERE id = ?1")},
      read_parts_{connection.prepare("SELECT value FROM entries WHERE venue = ? AND " + is_part_sql() +
                                     " AND version > ? ORDER BY kind, key")},
      // The plus signs keep SQLite from planning the statement again for each new bound.
      scan_{connection.prepare(R"(
          SELECT key, value, id, iif(?5, body, '') FROM entries CROSS JOIN venues ON number = venue
          WHERE kind = +?1 AND key >= +?2 AND key < +?3 ORDER BY key LIMIT +?4)")} {}

CommitOutcome Venues::apply(const Commit& commit) {
    if (commit.expected > 0 && commit.body && commit.put.empty() && commit.erase.empty() && !commit.deletes_venue) {
        // Most moves change only the body, which takes one statement.
        const bool swapped = swap_body_.run(commit.venue, commit.expected, *commit.body) == 1;
        return swapped ? CommitOutcome::stored : CommitOutcome::conflict;
    }
    const Found found = find(commit.venue);
    if (found.version != commit.expected) {
        return CommitOutcome::conflict;
    }
    if (commit.deletes_venue) {
        erase_entries_.run(found.number);
        delete_.run(found.number);
        return CommitOutcome::stored;
    }
    if (takes_foreign_alias(commit, found.number)) {
        return CommitOutcome::conflict;
    }
    const std::int64_t number = write_body(commit, found.number);
    for (const RowKey& row : commit.erase) {
        erase_entry_.run(number, name_of(row.index), row.key);
    }
    for (const IndexRow& row : commit.put) {
        put_entry_.run(number, name_of(row.index), row.key, commit.expected + 1, row.value);
    }
    return CommitOutcome::stored;
}

std::optional<StoredVenue> Venues::load(const Lookup& lookup) {
    Cursor row = read_.query(lookup.name, lookup.known);
    if (!row.next()) {
        return std::nullopt;
    }
    StoredVenue venue{.id = lookup.name, .version = row.integer(1)};
    if (venue.version != lookup.known) {
        venue.body = row.text(2);
        for (Cursor part = read_parts_.query(row.integer(0), lookup.known); part.next();) {
            venue.parts.push_back(part.text(0));
        }
    }
    return venue;
}

std::vector<ScannedRow> Venues::scan(const Scan& scan) {
    std::vector<ScannedRow> rows;
    const int limit = std::max(scan.limit, 0);
    for (Cursor row = scan_.query(name_of(scan.index), scan.from, scan.to, limit, scan.with_bodies ? 1 : 0);
         row.next();) {
        rows.push_back({.key = row.text(0), .value = row.text(1), .venue = row.text(2), .body = row.text(3)});
    }
    return rows;
}

Venues::Found Venues::find(const VenueId& id) {
    Cursor row = find_.query(id);
    return row.next() ? Found{.number = row.integer(0), .version = row.integer(1)} : Found{};
}

std::optional<std::int64_t> Venues::owner_of(const std::string& alias) {
    Cursor row = find_owner_.query(alias);
    return row.next() ? std::optional{row.integer(0)} : std::nullopt;
}

bool Venues::takes_foreign_alias(const Commit& commit, std::int64_t number) {
    return std::any_of(commit.put.begin(), commit.put.end(), [&](const IndexRow& row) {
        return row.index == Index::alias && owner_of(row.key).value_or(number) != number;
    });
}

std::int64_t Venues::write_body(const Commit& commit, std::int64_t number) {
    if (commit.expected == 0) {
        insert_.run(commit.venue, commit.body ? std::string_view{*commit.body} : std::string_view{});
        return connection_.last_row_id();
    }
    if (commit.body) {
        swap_body_.run(commit.venue, commit.expected, *commit.body);
    } else {
        set_version_.run(number, commit.expected + 1);
    }
    return number;
}

} // namespace kalah::server::sqlite
