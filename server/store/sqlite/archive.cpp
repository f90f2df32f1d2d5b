#include <random>

#include "store/sqlite/file.hpp"
#include "store/sqlite/schema.hpp"
#include "store/sqlite/sqlite.hpp"

namespace kalah::server::sqlite {
namespace {

class FileReader {
public:
    explicit FileReader(const std::filesystem::path& path) : file_{open_file(path, Access::server)} {
        file_.connection.execute("BEGIN");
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

/// Fills a file under another name, so that a copy cut short is never taken for a backup.
template <class Fill>
std::int64_t make_file(const std::filesystem::path& to, Fill fill) {
    if (std::filesystem::exists(to)) {
        throw DatabaseError{"that name is taken; choose a new file"};
    }
    const auto partial = std::filesystem::path{to} += ".partial-" + std::to_string(std::random_device{}());
    create_private_file(partial);
    try {
        fill(partial);
        const std::int64_t count = [&] {
            Connection copy = open_existing(partial);
            // A write, so that the whole file is flushed on every version of SQLite.
            copy.execute("PRAGMA synchronous = FULL; PRAGMA user_version = " + std::to_string(schema_version(copy)));
            return copy.integer("SELECT count(*) FROM venues");
        }();
        std::filesystem::rename(partial, to);
        return count;
    } catch (const std::exception&) {
        std::error_code ignored;
        std::filesystem::remove(partial, ignored);
        throw;
    }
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
    std::ignore = open_existing(path); // A server's access would create a missing file.
    auto reader = std::make_shared<FileReader>(path);
    return {.service_time = reader->service_time(), .next = [reader] { return reader->next(); }};
}

std::int64_t write_archive(const Archive& archive, const std::filesystem::path& to) {
    return make_file(to, [&](const std::filesystem::path& partial) {
        Connection connection{partial, Connection::IfMissing::fail};
        migrate(connection);
        insert_archive(connection, archive);
    });
}

std::int64_t copy_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    Connection source = open_existing(from);
    return make_file(to, [&](const std::filesystem::path& partial) {
        const std::string name = Connection{partial, Connection::IfMissing::fail}.file_name();
        source.prepare("VACUUM INTO ?").run(name);
    });
}

} // namespace kalah::server::sqlite
