#pragma once

#include <algorithm>
#include <functional>
#include <map>

#include "store/database.hpp"

namespace kalah::server {

/// What the nodes of a simulation share. Ordered containers keep every run the same.
struct MemoryTables {
    struct Venue {
        Version version = 0;
        std::string body;
    };
    struct Entry {
        VenueId venue;
        Version version = 0;
        std::string value;
    };

    std::map<VenueId, Venue> venues;
    std::map<RowKey, Entry> entries;
    std::map<VenueId, std::map<int, std::string>> presence; ///< By node.
    std::map<int, ServiceTime> live_until;                  ///< By node.
    ServiceTime service_time;
    std::optional<Millis> beat_at;
};

/// One node's view of the tables. It never fails, carries no notices, and passes the real databases' contract tests.
class MemoryDatabase final : public Database {
public:
    /// `clock` gives the real time since any fixed moment. A restarted node takes a new number.
    MemoryDatabase(MemoryTables& tables, int node, std::function<Millis()> clock)
        : tables_{tables}, node_{node}, clock_{std::move(clock)} {}

    CommitOutcome commit_one(const Commit& commit) {
        if (version_of(commit.venue) != commit.expected) {
            return CommitOutcome::conflict;
        }
        if (commit.deletes_venue) {
            tables_.venues.erase(commit.venue);
            std::erase_if(tables_.entries, [&](const auto& entry) { return entry.second.venue == commit.venue; });
            return CommitOutcome::stored;
        }
        if (std::any_of(commit.put.begin(), commit.put.end(), [&](const IndexRow& row) {
                return row.index == Index::alias && owner_of(row).value_or(commit.venue) != commit.venue;
            })) {
            return CommitOutcome::conflict;
        }
        MemoryTables::Venue& venue = tables_.venues[commit.venue];
        venue = {commit.expected + 1, commit.body.value_or(venue.body)};
        for (const RowKey& row : commit.erase) {
            if (owner_of(row) == commit.venue) {
                tables_.entries.erase(row);
            }
        }
        for (const IndexRow& row : commit.put) {
            tables_.entries[row] = {commit.venue, venue.version, row.value};
        }
        return CommitOutcome::stored;
    }

    [[nodiscard]] std::optional<StoredVenue> load_one(const Lookup& lookup) const {
        const VenueId& id = lookup.name;
        const auto found = tables_.venues.find(id);
        if (found == tables_.venues.end()) {
            return std::nullopt;
        }
        StoredVenue venue{.id = id, .version = found->second.version, .presence = presence_in(id)};
        if (venue.version != lookup.known) {
            venue.body = found->second.body;
        }
        for (const Index index : part_indexes) {
            for (auto entry = tables_.entries.lower_bound({index, ""});
                 entry != tables_.entries.end() && entry->first.index == index; ++entry) {
                if (entry->second.venue == id && entry->second.version > lookup.known) {
                    venue.parts.push_back(entry->second.value);
                }
            }
        }
        return venue;
    }

    std::vector<CommitOutcome> commit(std::span<const Commit> commits) override {
        std::vector<CommitOutcome> outcomes;
        for (const Commit& commit : commits) {
            outcomes.push_back(commit_one(commit));
        }
        return outcomes;
    }

    std::vector<std::optional<StoredVenue>> load(std::span<const Lookup> lookups) override {
        std::vector<std::optional<StoredVenue>> venues;
        for (const Lookup& lookup : lookups) {
            venues.push_back(load_one(lookup));
        }
        return venues;
    }

    std::vector<ScannedRow> scan(const Scan& scan) override {
        std::vector<ScannedRow> rows;
        const RowKey end{scan.index, scan.to};
        for (auto entry = tables_.entries.lower_bound({scan.index, scan.from});
             entry != tables_.entries.end() && entry->first.index == end.index && entry->first.key < end.key &&
             std::ssize(rows) < scan.limit;
             ++entry) {
            const MemoryTables::Entry& row = entry->second;
            rows.push_back(
                {entry->first.key, row.value, row.venue, scan.with_bodies ? tables_.venues.at(row.venue).body : ""});
        }
        return rows;
    }

    ServiceTime beat() override {
        const Millis now = clock_();
        tables_.service_time += std::clamp(now - tables_.beat_at.value_or(now), Millis{0}, longest_beat_gap);
        tables_.beat_at = now;
        tables_.live_until[node_] = tables_.service_time + presence_lifetime;
        return tables_.service_time;
    }

    std::vector<Sighting> survey(std::span<const VenueId> ids) override {
        std::vector<Sighting> sightings;
        for (const VenueId& id : ids) {
            sightings.push_back({id, version_of(id), presence_in(id)});
        }
        return sightings;
    }

    void publish(std::span<const Presence> changes) override {
        for (const Presence& change : changes) {
            tables_.presence[change.venue][node_] = change.text;
        }
    }

private:
    [[nodiscard]] Version version_of(const VenueId& id) const {
        const auto found = tables_.venues.find(id);
        return found == tables_.venues.end() ? 0 : found->second.version;
    }

    [[nodiscard]] std::optional<VenueId> owner_of(const RowKey& key) const {
        const auto found = tables_.entries.find(key);
        return found == tables_.entries.end() ? std::nullopt : std::optional{found->second.venue};
    }

    [[nodiscard]] std::vector<std::string> presence_in(const VenueId& id) const {
        std::vector<std::string> texts;
        for (const auto& [node, text] : tables_.presence[id]) {
            if (node != node_ && !text.empty() && tables_.live_until[node] > tables_.service_time) {
                texts.push_back(text);
            }
        }
        return texts;
    }

    MemoryTables& tables_;
    int node_;
    std::function<Millis()> clock_;
};

} // namespace kalah::server
