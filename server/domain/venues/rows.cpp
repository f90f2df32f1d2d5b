#include "domain/venues/rows.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "domain/venues/codec.hpp"

namespace kalah::server {
namespace {

constexpr std::size_t date_digits = 11;
constexpr std::int64_t last_date = 99'999'999'999;
constexpr std::size_t time_digits = 15;

// These sort before and after every character that a key can hold.
constexpr char lowest = ' ';
constexpr char highest = '~';

std::string padded(std::int64_t number, std::size_t digits) {
    const std::string text = std::to_string(std::max(number, std::int64_t{0}));
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

std::string age_key(WallTime date) { return padded(last_date - date.time_since_epoch().count(), date_digits); }

std::string due_key(ServiceTime time) { return padded(time.time_since_epoch().count(), time_digits); }

std::string filed_key(VenueKind kind, WallTime date) {
    return std::string{name_of(kind)} + '/' + padded(date.time_since_epoch().count(), date_digits);
}

IndexRow index_row(Index index, std::string key, std::string value = {}) {
    return {{index, std::move(key)}, std::move(value)};
}

IndexRow alias_row(Code code) { return index_row(Index::alias, std::string{code.symbols()}); }

std::string lobby_section(Status status) { return status == Status::waiting ? "0/" : "1/"; }

std::string class_room_key(const VenueId& venue, Code code) { return venue + '/' + std::string{code.symbols()}; }

IndexRow record_row(const VenueId& venue, const Room& room) {
    return index_row(Index::record, venue + '/' + game_name(room), encode_past_game(room));
}

/// The devices of the host, of the players, and of those who made moves in this game before they were replaced.
std::set<PlayerId> devices_with_history(const Room& room) {
    std::set<PlayerId> devices{*room.host};
    for (const Seat seat : both_seats) {
        if (const auto& member = room.seats[seat]) {
            devices.insert(member->devices.begin(), member->devices.end());
            for (const Predecessor& former : member->predecessors) {
                if (former.plies > 0) {
                    devices.insert(former.devices.begin(), former.devices.end());
                }
            }
        }
    }
    return devices;
}

std::string history_key(const Room& room, const PlayerId& device) {
    return std::string{device.hex()} + (room.result ? "/1/" : "/0/") + age_key(room.started) + '/' + game_name(room);
}

void add_room_rows(std::vector<IndexRow>& rows, const Room& room) {
    if (is_in_lobby(room)) {
        rows.push_back(index_row(Index::lobby, lobby_section(status_of(room)) + age_key(room.started) + '/' +
                                                   std::string{room.code.symbols()}));
    }
    for (const PlayerId& device : devices_with_history(room)) {
        rows.push_back(index_row(Index::history, history_key(room, device)));
    }
    rows.push_back(alias_row(room.code));
    if (room.invite) {
        rows.push_back(alias_row(*room.invite));
    }
}

/// The rows that describe a venue as it stands, apart from `due` and a class's rooms.
std::vector<IndexRow> standing_rows(const Venue& venue) {
    const WholeClass* whole = class_in(venue);
    const VenueKind kind = whole != nullptr ? VenueKind::classroom : VenueKind::room;
    std::vector rows{index_row(Index::touched, filed_key(kind, venue.filed) + '/' + venue.id)};
    if (whole != nullptr) {
        rows.push_back(alias_row(whole->classroom->code));
    } else {
        add_room_rows(rows, *private_room_in(venue));
    }
    return rows;
}

/// This is true for most moves, which are then spared building any row.
bool has_same_standing_rows(const Venue& before, const Venue& after) {
    if (before.filed != after.filed) {
        return false;
    }
    if (const WholeClass* whole = class_in(after)) {
        return class_in(before)->classroom->code == whole->classroom->code;
    }
    const Room& old = *private_room_in(before);
    const Room& room = *private_room_in(after);
    return old.seats == room.seats && old.invite == room.invite && old.game_number == room.game_number &&
           old.result == room.result;
}

/// Adds the rows that outlast what a private room has just left behind.
void add_lasting_rows(std::vector<IndexRow>& rows, const VenueId& id, const Room& old, const Room& room) {
    if (old.invite && old.invite != room.invite) {
        // The old invite gives no seat any more, but it still leads the players back to their room.
        rows.push_back(alias_row(*old.invite));
    }
    if (old.game_number != room.game_number) {
        rows.push_back(record_row(id, old));
        for (const PlayerId& device : devices_with_history(old)) {
            rows.push_back(index_row(Index::history, history_key(old, device), encode_history_entry(old, device)));
        }
    }
}

void add_difference(Commit& commit, const std::vector<IndexRow>& before, std::vector<IndexRow> after) {
    for (const RowKey& old : before) {
        if (std::ranges::none_of(after, [&](const RowKey& kept) { return kept == old; })) {
            commit.erase.push_back(old);
        }
    }
    for (IndexRow& fresh : after) {
        if (std::ranges::find(before, fresh) == before.end()) {
            commit.put.push_back(std::move(fresh));
        }
    }
}

void add_standing_changes(Commit& commit, const Venue* before, const Venue& after) {
    if (before != nullptr && has_same_standing_rows(*before, after)) {
        return;
    }
    std::vector<IndexRow> rows = standing_rows(after);
    if (const Room* old = before != nullptr ? private_room_in(*before) : nullptr) {
        add_lasting_rows(rows, after.id, *old, *private_room_in(after));
    }
    add_difference(commit, before != nullptr ? standing_rows(*before) : std::vector<IndexRow>{}, std::move(rows));
}

void add_due_change(Commit& commit, std::optional<ServiceTime> before, std::optional<ServiceTime> after) {
    if (before && before != after) {
        commit.erase.push_back({Index::due, due_key(*before) + '/' + commit.venue});
    }
    if (after && before != after) {
        commit.put.push_back(index_row(Index::due, due_key(*after) + '/' + commit.venue));
    }
}

/// A closed room keeps its alias, which is how its record is found.
void add_class_room_changes(Commit& commit, const Rooms& before, const Rooms& after) {
    const auto close = [&](const Room& room) {
        commit.erase.push_back({Index::class_room, class_room_key(commit.venue, room.code)});
        commit.put.push_back(record_row(commit.venue, room));
    };
    // Both are sorted, and after a move they share all rooms but one, so one pass finds it without reading the others.
    auto old = before.begin();
    for (const auto& [code, room] : after) {
        for (; old != before.end() && old->second != room && old->first < code; ++old) {
            close(*old->second);
        }
        const bool is_new = old == before.end() || (old->second != room && old->first != code);
        if (is_new) {
            commit.put.push_back(alias_row(code));
        }
        if (is_new || (old++)->second != room) {
            commit.put.push_back(index_row(Index::class_room, class_room_key(commit.venue, code), encode_room(*room)));
        }
    }
    for (; old != before.end(); ++old) {
        close(*old->second);
    }
}

void add_examples_change(Commit& commit, const ExampleList& before, const ExampleList& after) {
    if (before.revision() != after.revision()) {
        commit.put.push_back(index_row(Index::class_room, commit.venue + "/examples", encode_examples(after)));
    }
}

void add_deeds_change(Commit& commit, const FiledDeeds& before, const FiledDeeds& after) {
    if (before != after) {
        commit.put.push_back(index_row(Index::deeds, commit.venue, encode_deeds(after)));
    }
}

Scan scan_prefix(Index index, const std::string& prefix, bool with_bodies) {
    return {index, prefix, prefix + highest, 0, with_bodies};
}

} // namespace

Commit commit_for(const Venue* before, Version version, const Venue& after) {
    Commit commit{.venue = after.id, .expected = version};
    const WholeClass* old_class = before != nullptr ? class_in(*before) : nullptr;
    if (old_class == nullptr || old_class->revision != class_in(after)->revision || before->filed != after.filed) {
        commit.body = encode_body(after);
    }
    add_standing_changes(commit, before, after);
    add_due_change(commit, before != nullptr ? due_at(*before) : std::nullopt, due_at(after));
    if (old_class != nullptr) {
        add_class_room_changes(commit, old_class->rooms, class_in(after)->rooms);
        add_examples_change(commit, old_class->classroom->examples, class_in(after)->classroom->examples);
    } else if (before != nullptr) {
        add_deeds_change(commit, private_room_in(*before)->filed_deeds, private_room_in(after)->filed_deeds);
    }
    return commit;
}

CommitCost cost_of(const Commit& commit) {
    std::size_t written = commit.body ? commit.body->size() : 0;
    std::size_t added = 0;
    bool grows = false;
    for (const IndexRow& row : commit.put) {
        const std::size_t bytes = row.key.size() + row.value.size();
        written += bytes;
        added += row.index == Index::deeds ? 0 : bytes; // That row replaces itself.
        grows = grows || row.index == Index::alias || row.index == Index::record;
    }
    return {.written = written, .kept = grows ? added : 0};
}

std::string key_alias(const PlayerId& player, VenueKind kind, std::string_view key) {
    const Digest hash = Digest::of(std::string{name_of(kind)} + '/' + std::string{key});
    return "key/" + std::string{player.hex()} + '/' + std::string{hash.hex()};
}

Scan find_alias(const std::string& alias) { return {Index::alias, alias, alias + lowest, 1}; }

Scan find_record(const VenueId& venue, const std::string& game) {
    const std::string key = venue + '/' + game;
    return {Index::record, key, key + lowest, 1};
}

Scan scan_records(const VenueId& venue) { return scan_prefix(Index::record, venue + '/', false); }

Scan scan_history(const PlayerId& player) { return scan_prefix(Index::history, std::string{player.hex()} + '/', true); }

Scan scan_lobby(std::optional<Status> only) {
    return scan_prefix(Index::lobby, only ? lobby_section(*only) : "", true);
}

Scan scan_due_before(ServiceTime time) { return {Index::due, "", due_key(time)}; }

Scan scan_filed(VenueKind kind) { return scan_prefix(Index::touched, std::string{name_of(kind)} + '/', false); }

Scan scan_filed_before(VenueKind kind, WallTime date) {
    return {Index::touched, std::string{name_of(kind)} + '/', filed_key(kind, date)};
}

Scan page_of(Scan scan, const std::string& last, int limit) {
    scan.from = last.empty() ? scan.from : std::max(scan.from, last + lowest);
    scan.limit = limit;
    return scan;
}

Scan find_with_body(Index index, const std::string& key) { return {index, key, key + lowest, 1, true}; }

ServiceTime time_of_due_row(const ScannedRow& row) {
    std::int64_t millis = 0;
    std::from_chars(row.key.data(), row.key.data() + row.key.size(), millis);
    return ServiceTime{Millis{millis}};
}

} // namespace kalah::server
