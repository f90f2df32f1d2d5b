#include "unit/store/backends.hpp"
#include "unit/store/hub_thread.hpp"

namespace kalah::server::testing {
namespace {

constexpr int copied_venues = 2 * Archive::piece + 7;

/// Returns the service time.
ServiceTime fill(auto& backend, Database& db) {
    std::vector<Commit> commits;
    for (int i = 0; i < copied_venues; ++i) {
        const std::string id = std::to_string(i);
        commits.push_back(
            {id, 0, "\"é" + id + "\"", {row(Index::alias, "a" + id), row(Index::class_room, id + "/1", "1")}});
        commits.push_back({id, 1, std::nullopt, {row(Index::class_room, id + "/2", "2")}});
    }
    std::ignore = db.commit(commits);
    db.beat();
    backend.pass_time(Millis{700});
    return db.beat();
}

void check_copy(Database& copy, ServiceTime time) {
    CHECK(copy.scan({Index::alias, "", "~", 100'000}).size() == copied_venues);
    for (int i = 0; i < copied_venues; i += 53) {
        const auto venue = load(copy, {std::to_string(i), 1});
        REQUIRE(venue);
        CHECK(venue->version == 2);
        CHECK(venue->body == "\"é" + std::to_string(i) + "\"");
        CHECK(venue->parts == Texts{"2"});
    }
    CHECK(copy.beat() - time <= longest_beat_gap);
    CHECK(copy.beat() >= time);
}

void check_backup(auto& backend) {
    const auto db = backend.connect();
    const ServiceTime time = fill(backend, *db);
    const SqliteBackend copy;
    const Backup backup = backup_database(backend.location, copy.location).value();
    CHECK(backup.venues == copied_venues);
    CHECK(backup.faults.empty());
    CHECK(std::distance(std::filesystem::directory_iterator{copy.folder}, {}) == 1);
    store(*db, {"later", 0, ""});
    check_mentions(backup_database(backend.location, copy.location).error(), "name is taken");
    check_copy(*copy.connect(), time);
}

} // namespace

TEST_CASE("SQLite: a backup beside a server is whole, and never replaces a file") {
    SqliteBackend backend;
    check_backup(backend);
}

TEST_CASE("PostgreSQL: a backup beside a node is whole, and never replaces a file") {
    PostgresBackend backend;
    check_backup(backend);
}

TEST_CASE("a backup of nothing fails and leaves nothing") {
    const SqliteBackend backend;
    check_mentions(backup_database(backend.location, (backend.folder / "copy.db").string()).error(), "no such file");
    CHECK(std::filesystem::is_empty(backend.folder));
}

TEST_CASE("PostgreSQL: a transfer moves everything, once") {
    SqliteBackend source;
    PostgresBackend target;
    const auto transfer = [&] { return transfer_database(source.location, target.location); };
    check_mentions(transfer().error(), "no such file");
    auto server = source.connect();
    const ServiceTime time = fill(source, *server);
    check_mentions(transfer().error(), "another kalah-server");
    server.reset();

    target.connect()->beat();
    target.pass_time(-std::chrono::minutes{1});
    check_mentions(transfer().error(), "a server is using PostgreSQL");
    target.pass_time(std::chrono::minutes{2});

    target.raw.execute("ALTER TABLE kalah_venues ADD CONSTRAINT planted CHECK (id <> '1001')");
    check_mentions(transfer().error(), "planted");
    CHECK(target.raw.query("SELECT FROM kalah_venues").count() == 0);
    target.raw.execute("ALTER TABLE kalah_venues DROP CONSTRAINT planted");

    CHECK(transfer() == copied_venues);
    check_mentions(transfer().error(), "already holds games");
    check_copy(*target.connect(), time);
}

} // namespace kalah::server::testing
