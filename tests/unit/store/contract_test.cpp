#include "unit/store/contract.hpp"

namespace kalah::server::testing {
namespace {

using enum CommitOutcome;

CONTRACT(compare_and_swap, "a commit needs the present version, and a conflict changes nothing") {
    const auto db = backend.connect();
    CHECK(commit(*db, {"a", 1, "too early"}) == conflict);
    CHECK_FALSE(load(*db, {"a"}));
    store(*db, {"a", 0, "one", {row(Index::lobby, "k", "v")}});
    store(*db, {"a", 1, "two"});
    for (const Version wrong : {0, 1, 3}) {
        CHECK(commit(*db, {"a", wrong, "lost"}) == conflict);
        CHECK(commit(*db, {"a", wrong, "lost", {row(Index::lobby, "x")}, {{Index::lobby, "k"}}}) == conflict);
        CHECK(commit(*db, {.venue = "a", .expected = wrong, .deletes_venue = true}) == conflict);
    }
    CHECK(load(*db, {"a"})->version == 2);
    CHECK(body_of(*db, "a") == "two");
    CHECK(listing(*db, Index::lobby) == "k=v@a ");
}

CONTRACT(batches, "a batch applies in order, and a conflict fails only its own commit") {
    const auto db = backend.connect();
    const std::vector<Commit> batch{{"b", 0, "b1", {row(Index::alias, "code")}},
                                    {"b", 0, "rival"},
                                    {"a", 0, "thief", {row(Index::due, "1"), row(Index::alias, "code")}},
                                    {"b", 1, "b2"},
                                    {"c", 0, "c1", {row(Index::due, "2")}}};
    CHECK(db->commit(batch) == std::vector{stored, conflict, conflict, stored, stored});
    CHECK(body_of(*db, "a") == "(missing)");
    CHECK(body_of(*db, "b") == "b2");
    CHECK(listing(*db, Index::due) == "2=@c ");
}

CONTRACT(aliases, "an alias has one owner, until that owner lets go") {
    const auto db = backend.connect();
    store(*db, {"a", 0, "A", {row(Index::alias, "code")}});
    store(*db, {"b", 0, "B"});
    CHECK(commit(*db, {"b", 1, "B2", {row(Index::alias, "code")}}) == conflict);
    store(*db, {"b", 1, "B2", {}, {{Index::alias, "code"}}});
    store(*db, {"a", 1, "A2", {row(Index::alias, "code", "again")}});
    CHECK(listing(*db, Index::alias) == "code=again@a ");

    store(*db, {"a", 2, "A3", {}, {{Index::alias, "code"}}});
    CHECK(listing(*db, Index::alias).empty());
    store(*db, {"b", 2, "B3", {row(Index::alias, "code")}});
    CHECK(listing(*db, Index::alias) == "code=@b ");
}

CONTRACT(partial_loads, "a load sends only what is newer than the known version") {
    const auto db = backend.connect();
    store(*db, {"class", 0, "roll", {row(Index::class_room, "2", "two"), row(Index::class_room, "1", "one")}});
    store(*db, {"other", 0, "", {row(Index::class_room, "3", "foreign")}});
    store(*db, {"class", 1, std::nullopt, {row(Index::class_room, "1", "moved"), row(Index::record, "r", "game")}});

    const auto venues = db->load(std::vector<Lookup>{{"class"}, {"none"}, {"class", 1}, {"class", 2}});
    REQUIRE(venues.size() == 4);
    CHECK(venues[0]->body == "roll");
    CHECK(venues[0]->parts == Texts{"moved", "two"});
    CHECK_FALSE(venues[1]);
    CHECK(venues[2]->parts == Texts{"moved"});
    CHECK(venues[3]->version == 2);
    CHECK_FALSE(venues[3]->body);
    CHECK(venues[3]->parts.empty());
}

CONTRACT(deeds_loads, "a room's deeds come with it, unless the known version had them") {
    const auto db = backend.connect();
    store(*db, {"room", 0, "first"});
    store(*db, {"room", 1, "rematch", {row(Index::deeds, "room", "filed"), row(Index::record, "r", "game")}});
    store(*db, {"room", 2, "moved"});
    CHECK(load(*db, {"room"})->parts == Texts{"filed"});
    CHECK(load(*db, {"room", 1})->parts == Texts{"filed"});
    CHECK(load(*db, {"room", 2})->parts.empty());
}

CONTRACT(scans, "a scan gives a half-open range of one index in byte order") {
    const auto db = backend.connect();
    Commit first{"v", 0, "body", {row(Index::history, "b")}};
    for (const char* key : {"b", "a/2", "B", "a-1", "a", "_", "10", "9"}) {
        first.put.push_back(row(Index::lobby, key));
    }
    store(*db, first);
    CHECK(listing(*db, Index::lobby) == "10=@v 9=@v B=@v _=@v a=@v a-1=@v a/2=@v b=@v ");
    CHECK(db->scan({Index::lobby, "a", "b", 10}).size() == 3);
    CHECK(db->scan({Index::lobby, "b", "a", 10}).empty());
    CHECK(db->scan({Index::lobby, "a", "b", 0}).empty());
    const auto two = db->scan({Index::lobby, "a", "b", 2});
    REQUIRE(two.size() == 2);
    CHECK(two[1].key == "a-1");
    CHECK(two[1].body.empty());
    CHECK(db->scan({Index::lobby, "a", "b", 1, true}).at(0).body == "body");
}

CONTRACT(deletion, "deleting a venue removes all its rows and nobody else's") {
    const auto db = backend.connect();
    store(*db, {"kept", 0, "K", {row(Index::history, "2")}});
    store(*db,
          {"gone", 0, "G", {row(Index::alias, "code"), row(Index::history, "1"), row(Index::class_room, "r", "x")}});
    store(*db, {.venue = "gone", .expected = 1, .deletes_venue = true});
    CHECK_FALSE(load(*db, {"gone"}));
    CHECK(listing(*db, Index::history) == "2=@kept ");
    const auto sightings = db->survey(Texts{"gone", "kept"});
    CHECK(sightings.at(0).version == 0);
    CHECK(sightings.at(1).id == "kept");
    CHECK(sightings.at(1).version == 1);

    store(*db, {"new", 0, "N", {row(Index::alias, "code")}});
    CHECK(load(*db, {"new"})->parts.empty());
}

CONTRACT(text_stays_text, "any text comes back as it went in") {
    const auto db = backend.connect();
    const std::string odd = "'); DROP TABLE venues; -- \\x41 \"{NULL,}\" %s $1 \n Nashinda é 🌍";
    const std::string large(300'000, 'x');
    store(*db, {"it's", 0, odd, {row(Index::alias, "\\'%"), row(Index::class_room, "1", odd)}});
    store(*db, {"large", 0, large, {row(Index::class_room, "2", large)}});
    store(*db, {"007", 0, "", {row(Index::record, "1e3", "0010")}});
    CHECK(db->scan({Index::alias, "\\'", "\\'~", 1, true}).at(0).body == odd);
    CHECK(load(*db, {"it's"})->parts == Texts{odd});
    CHECK((load(*db, {"large"})->parts == Texts{large} && body_of(*db, "large") == large));
    CHECK(body_of(*db, "007").empty());
    CHECK(listing(*db, Index::record) == "1e3=0010@007 ");
    CHECK_FALSE(load(*db, {std::string{"007\0\xff", 5}}));
}

CONTRACT(service_time, "service time follows real time, skips an outage and never goes back") {
    auto db = backend.connect();
    const ServiceTime first = db->beat();
    CHECK(first == ServiceTime{});
    backend.pass_time(Millis{300});
    const ServiceTime second = db->beat();
    CHECK(second - first >= Millis{300});

    db.reset();
    backend.pass_time(std::chrono::hours{1});
    db = backend.connect();
    const ServiceTime third = db->beat();
    CHECK(third - second == longest_beat_gap);

    backend.pass_time(-std::chrono::hours{1});
    CHECK(db->beat() == third);
}

CONTRACT(reopening, "commits outlast their connection") {
    store(*backend.connect(), {"a", 0, "kept", {row(Index::due, "1", "timeout")}});
    const auto db = backend.connect();
    CHECK(body_of(*db, "a") == "kept");
    CHECK(listing(*db, Index::due) == "1=timeout@a ");
}

Commit random_commit(std::mt19937& random, Database& model) {
    const auto below = [&](unsigned limit) { return static_cast<unsigned>(random() % limit); };
    Commit made{.venue = "v" + std::to_string(below(12))};
    made.expected = model.survey({&made.venue, 1})[0].version + (below(8) == 0 ? 1 : 0);
    made.deletes_venue = below(12) == 0;
    if (made.expected == 0 || below(4) != 0) {
        made.body = std::string(below(3000), static_cast<char>('a' + below(26)));
    }
    for (unsigned i = below(4); i > 0; --i) {
        const auto index = static_cast<Index>(below(3));
        const std::string key = (index == Index::alias ? std::to_string(below(3)) : made.venue) + std::to_string(i);
        if (below(3) == 0) {
            made.erase.push_back({index, key});
        } else {
            made.put.push_back(row(index, key, std::to_string(below(100))));
        }
    }
    return made;
}

std::string everything_in(Database& db, Version known) {
    std::string text = listing(db, Index::alias) + listing(db, Index::class_room) + listing(db, Index::record);
    for (int i = 0; i < 12; ++i) {
        const StoredVenue venue = load(db, {"v" + std::to_string(i), known}).value_or(StoredVenue{});
        text += std::to_string(venue.version) + venue.body.value_or("(known)");
        for (const std::string& room : venue.parts) {
            text += "," + room;
        }
    }
    return text;
}

CONTRACT(agrees_with_model, "random batches give what the same commits give one by one in memory") {
    const auto db = backend.connect();
    MemoryBackend reference;
    const auto model = reference.connect();
    std::mt19937 random{1};
    for (int round = 0; round < 60; ++round) {
        CAPTURE(round);
        std::vector<Commit> batch;
        std::vector<CommitOutcome> outcomes;
        for (int i = 0; i <= round % 20; ++i) {
            outcomes.push_back(commit(*model, batch.emplace_back(random_commit(random, *model))));
        }
        REQUIRE(db->commit(batch) == outcomes);
        REQUIRE((everything_in(*db, round % 5) == everything_in(*model, round % 5)));
    }
}

} // namespace
} // namespace kalah::server::testing
