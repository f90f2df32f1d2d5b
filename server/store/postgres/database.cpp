#include <array>
#include <random>
#include <unordered_map>
#include <utility>

#include <spdlog/spdlog.h>

#include "store/postgres/postgres.hpp"
#include "store/postgres/schema.hpp"

namespace kalah::server::postgres {
namespace {

/// A batch of commits as the columns that `kalah_commit` takes.
class CommitColumns {
public:
    void add(const Commit& commit) {
        ids_.add(commit.venue);
        expected_.add(commit.expected);
        commit.body ? bodies_.add(*commit.body) : bodies_.add_null();
        deletes_.add(commit.deletes_venue ? 1 : 0);
        if (commit.expected == 0) {
            new_names_.add(commit.venue);
        }
        if (!commit.deletes_venue) {
            add_rows(commit);
        }
        row_ends_.add(keys_.size());
    }

    [[nodiscard]] std::vector<Argument> arguments() const {
        std::vector<Argument> arguments;
        for (const Array* column :
             {&ids_, &expected_, &bodies_, &deletes_, &row_ends_, &kinds_, &keys_, &values_, &new_names_}) {
            arguments.push_back(column->argument());
        }
        return arguments;
    }

private:
    void add_rows(const Commit& commit) {
        for (const RowKey& row : commit.erase) {
            kinds_.add(name_of(row.index));
            keys_.add(row.key);
            values_.add_null();
        }
        for (const IndexRow& row : commit.put) {
            kinds_.add(name_of(row.index));
            keys_.add(row.key);
            values_.add(row.value);
            if (row.index == Index::alias) {
                new_names_.add(row.key);
            }
        }
    }

    Array ids_ = Array::of_bytes();
    Array expected_ = Array::of_integers();
    Array bodies_ = Array::of_bytes();
    Array deletes_ = Array::of_integers();
    Array row_ends_ = Array::of_integers();
    Array kinds_ = Array::of_bytes();
    Array keys_ = Array::of_bytes();
    Array values_ = Array::of_bytes();
    Array new_names_ = Array::of_bytes();
};

// Each read is one statement, and so sees one moment. OFFSET 0 leaves the planner only the index that is meant.
constexpr const char* load_pattern = R"(
    SELECT n, id, version, CASE WHEN version <> known THEN body END,
        ARRAY(SELECT value FROM (SELECT * FROM kalah_entries e WHERE venue = v.id AND e.version > known OFFSET 0) newer
              WHERE {} ORDER BY kind, key),
        ARRAY(SELECT presence FROM kalah_live_presence WHERE venue = v.id AND node <> $1 ORDER BY node)
    FROM unnest($2, $3) WITH ORDINALITY lookups (name, known, n),
    LATERAL (SELECT * FROM kalah_venues WHERE id = name OFFSET 0) v)";

constexpr const char* scan_sql = R"(
    SELECT key, value, venue, CASE WHEN $5 = 1 THEN (SELECT body FROM kalah_venues WHERE id = venue) END
    FROM kalah_entries WHERE kind = encode($1, 'escape') AND key >= $2 AND key < $3 ORDER BY key LIMIT $4)";

constexpr const char* survey_sql = R"(
    SELECT n, coalesce((SELECT version FROM kalah_venues WHERE id = name), 0),
        ARRAY(SELECT presence FROM kalah_live_presence WHERE venue = name AND node <> $1 ORDER BY node)
    FROM unnest($2) WITH ORDINALITY wanted (name, n))";

class PostgresDatabase final : public Database {
public:
    PostgresDatabase(const std::string& address, NodeId node, Access access)
        : connection_{address}, node_{node}, access_{access} {}

    std::vector<CommitOutcome> commit(std::span<const Commit> commits) override {
        // A commit whose flush hangs keeps its PostgreSQL session busy after we disconnect. A beat waits on the lock of
        // the last beat that hung and times out cleanly, so trying one first keeps such sessions from piling up.
        if (failing_) {
            beat();
        }
        CommitColumns columns;
        for (const Commit& commit : commits) {
            columns.add(commit);
        }
        failing_ = true;
        const Rows rows =
            connection_.query("CALL kalah_commit($1, $2, $3, $4, $5, $6, $7, $8, $9, NULL)", columns.arguments());
        failing_ = false;
        std::vector<CommitOutcome> outcomes;
        for (const char letter : rows.field(0, 0)) {
            outcomes.push_back(letter == 's' ? CommitOutcome::stored : CommitOutcome::conflict);
        }
        return outcomes;
    }

    std::vector<std::optional<StoredVenue>> load(std::span<const Lookup> lookups) override {
        Array names = Array::of_bytes();
        Array known = Array::of_integers();
        for (const Lookup& lookup : lookups) {
            names.add(lookup.name);
            known.add(lookup.known);
        }
        static const std::string load_sql = fmt::format(load_pattern, is_part_sql());
        const Rows rows = connection_.query(load_sql.c_str(), {integer(node_), names.argument(), known.argument()});
        std::vector<std::optional<StoredVenue>> venues(lookups.size());
        for (int row = 0; row < rows.count(); ++row) {
            venues.at(static_cast<std::size_t>(rows.integer(row, 0) - 1)) =
                StoredVenue{.id = rows.text(row, 1),
                            .version = rows.integer(row, 2),
                            .body = rows.is_null(row, 3) ? std::nullopt : std::optional{rows.text(row, 3)},
                            .parts = read_bytes_array(rows.field(row, 4)),
                            .presence = read_bytes_array(rows.field(row, 5))};
        }
        return venues;
    }

    std::vector<ScannedRow> scan(const Scan& scan) override {
        const Rows rows =
            connection_.query(scan_sql, {bytes(name_of(scan.index)), bytes(scan.from), bytes(scan.to),
                                         integer(std::max(scan.limit, 0)), integer(scan.with_bodies ? 1 : 0)});
        std::vector<ScannedRow> scanned;
        scanned.reserve(static_cast<std::size_t>(rows.count()));
        for (int row = 0; row < rows.count(); ++row) {
            scanned.push_back({rows.text(row, 0), rows.text(row, 1), rows.text(row, 2), rows.text(row, 3)});
        }
        return scanned;
    }

    std::vector<Sighting> survey(std::span<const VenueId> ids) override {
        Array wanted = Array::of_bytes();
        std::vector<Sighting> sightings;
        for (const VenueId& id : ids) {
            wanted.add(id);
            sightings.push_back({.id = id});
        }
        const Rows rows = connection_.query(survey_sql, {integer(node_), wanted.argument()});
        for (int row = 0; row < rows.count(); ++row) {
            Sighting& sighting = sightings.at(static_cast<std::size_t>(rows.integer(row, 0) - 1));
            sighting.version = rows.integer(row, 1);
            sighting.presence = read_bytes_array(rows.field(row, 2));
        }
        return sightings;
    }

    ServiceTime beat() override {
        if (access_ == Access::command) {
            return ServiceTime{
                Millis{connection_.query("SELECT time_ms FROM kalah_service WHERE single").integer(0, 0)}};
        }
        // A beat whose answer was lost may have found this node's presence missing, so it is all written again.
        const bool doubted = std::exchange(failing_, true);
        const Rows rows =
            connection_.query("CALL kalah_beat($1, $2, $3, NULL, NULL)",
                              {integer(node_), integer(longest_beat_gap.count()), integer(presence_lifetime.count())});
        if (doubted || rows.integer(0, 1) == 0) {
            write_presence(published_, true);
        }
        failing_ = false;
        return ServiceTime{Millis{rows.integer(0, 0)}};
    }

    void probe() override {
        std::ignore = load(std::array{Lookup{.name = "(probe)"}});
        std::ignore = scan(probing_scan());
    }

    void publish(std::span<const Presence> changes) override {
        for (const auto& [venue, text] : changes) {
            if (text.empty()) {
                published_.erase(venue);
            } else {
                published_.insert_or_assign(venue, text);
            }
        }
        write_presence(changes, false);
    }

    void notify(std::span<const Notice> notices) override {
        Array payloads = Array::of_bytes();
        for (const std::string& payload : pack_notices(node_, notices)) {
            payloads.add(payload);
        }
        connection_.query("SELECT count(pg_notify('kalah', encode(payload, 'escape'))) FROM unnest($1) payload",
                          {payloads.argument()});
    }

private:
    template <class Changes>
    void write_presence(const Changes& changes, bool whole) {
        Array venues = Array::of_bytes();
        Array texts = Array::of_bytes();
        for (const auto& [venue, text] : changes) {
            venues.add(venue);
            texts.add(text);
        }
        connection_.query("CALL kalah_publish($1, $2, $3, $4)",
                          {integer(node_), integer(whole ? 1 : 0), venues.argument(), texts.argument()});
    }

    Connection connection_;
    NodeId node_;
    Access access_;
    std::unordered_map<VenueId, std::string> published_;
    bool failing_ = false; ///< This is set during a commit or a beat, so it stays set if one throws.
};

NodeId new_node_id() {
    std::random_device random;
    return std::uniform_int_distribution<NodeId>{1}(random);
}

} // namespace

Connections connect_node(const std::string& address, Access access) {
    {
        Connection connection{address, Connection::maintenance_patience};
        if (access == Access::command) {
            require_tables(connection);
        }
        const bool is_new = schema_version(connection) == 0;
        migrate(connection);
        if (is_new) {
            spdlog::info("PostgreSQL had no tables of Kalah's, so a new database was made in it");
        }
    }
    const NodeId node = new_node_id();
    return {.writer = std::make_unique<PostgresDatabase>(address, node, access),
            .reader = std::make_unique<PostgresDatabase>(address, node, access),
            .listener = make_listener(address, node)};
}

} // namespace kalah::server::postgres
