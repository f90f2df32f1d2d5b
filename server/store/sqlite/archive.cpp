#include "store/sqlite/file.hpp"
#include "store/sqlite/new_file.hpp"
#include "store/sqlite/salvage.hpp"
#include "store/sqlite/schema.hpp"
#include "store/sqlite/sqlite.hpp"

namespace kalah::server::sqlite {
namespace {

class FileReader {
public:
    explicit FileReader(const std::filesystem::path& path) : file_{open_file(path, Access::server)} {
        file_.connection.execute("BEGIN");
        if (const auto damage = find_damage(file_.connection)) {
            throw DamageError{*damage};
        }
    }

    ServiceTime service_time() { return ServiceTime{Millis{file_.connection.integer("SELECT time_ms FROM service")}}; }

    std::vector<ArchivedVenue> next() {
        std::vector<ArchivedVenue> venues;
        for (Cursor row = venues_.query(last_number_, Archive::piece); row.next();) {
            last_number_ = row.integer(0);
            auto& venue = venues.emplace_back(ArchivedVenue{row.text(1), row.integer(2), row.text(3)});
            for (Cursor entry = entries_.query(last_number_); entry.next();) {
                venue.rows.push_back({entry.text(0), entry.text(1), entry.integer(2), entry.text(3)});
            }
        }
        return venues;
    }

private:
    File file_;
    Statement venues_ = file_.connection.prepare(
        "SELECT number, id, version, body FROM venues WHERE number > ? ORDER BY number LIMIT ?");
    Statement entries_ = file_.connection.prepare("SELECT kind, key, version, value FROM entries WHERE venue = ?");
    std::int64_t last_number_ = 0;
};

/// Counts a copy's venues, and names those whose text is garbled. No check of the source's pages would notice that.
Backup inspect_copy(const std::filesystem::path& path) {
    Connection copy = open_existing(path);
    Backup backup{.venues = copy.integer("SELECT count(*) FROM venues WHERE id <> '" + std::string{push_key_id} + "'")};
    Statement garbled = copy.prepare(R"(
        SELECT id FROM venues WHERE NOT json_valid(body)
            OR EXISTS (SELECT 1 FROM entries
                       WHERE venue = number AND kind IN ('class_room', 'record', 'deeds')
                           AND NOT json_valid(value)))");
    for (Cursor row = garbled.query(); row.next();) {
        backup.faults.push_back(row.text(0) + " is copied, but its stored text is garbled.");
    }
    return backup;
}

void insert_archive(Connection& connection, const Archive& archive) {
    Statement add_venue = connection.prepare("INSERT INTO venues (id, version, body) VALUES (?, ?, ?)");
    Statement add_entry =
        connection.prepare("INSERT INTO entries (venue, kind, key, version, value) VALUES (?, ?, ?, ?, ?)");
    connection.execute("PRAGMA cache_size = -65536; BEGIN");
    connection.prepare("UPDATE service SET time_ms = ?, beat_at_ms = 0")
        .run(archive.service_time.time_since_epoch().count());
    for (auto venues = archive.next(); !venues.empty(); venues = archive.next()) {
        for (const ArchivedVenue& venue : venues) {
            add_venue.run(venue.id, venue.version, venue.body);
            const std::int64_t number = connection.last_row_id();
            for (const ArchivedRow& row : venue.rows) {
                add_entry.run(number, row.index, row.key, row.version, row.value);
            }
        }
    }
    connection.execute("COMMIT");
}

} // namespace

Archive read_archive(const std::filesystem::path& path) {
    std::ignore = open_existing(path); // This check comes first, because the reader would create a missing file.
    auto reader = std::make_shared<FileReader>(path);
    return {.service_time = reader->service_time(), .next = [reader] { return reader->next(); }};
}

Backup write_archive(const Archive& archive, const std::filesystem::path& to) {
    make_new_file(to, [&](const std::filesystem::path& partial) {
        Connection connection{partial, Connection::IfMissing::fail};
        migrate(connection);
        insert_archive(connection, archive);
    });
    return inspect_copy(to);
}

Backup copy_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    Connection source = open_existing(from);
    const std::optional<std::string> damage = find_damage(source);
    if (!damage) {
        make_new_file(to, [&](const std::filesystem::path& partial) { source.copy_into(partial); });
        return inspect_copy(to);
    }
    std::vector<std::string> faults{"SQLite reports: " + *damage + "."};
    Backup backup = write_archive(salvage(source, faults), to);
    backup.faults.insert(backup.faults.begin(), faults.begin(), faults.end());
    return backup;
}

} // namespace kalah::server::sqlite
