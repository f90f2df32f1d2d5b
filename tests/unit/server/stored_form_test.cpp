#include <fstream>
#include <random>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "domain/classes/enrolment.hpp"
#include "domain/classes/examples.hpp"
#include "domain/classes/links.hpp"
#include "domain/classes/organising.hpp"
#include "domain/classes/rounds.hpp"
#include "domain/classes/teaching.hpp"
#include "domain/rooms/offers.hpp"
#include "domain/rooms/play.hpp"
#include "domain/rooms/seating.hpp"
#include "domain/rooms/view.hpp"
#include "domain/venues/codec.hpp"
#include "domain/venues/past_games.hpp"
#include "domain/venues/rows.hpp"

using namespace kalah;
using namespace kalah::server;

namespace {

const Actor ada{PlayerId::of("ada"), "Ada \"\\\" Máté"};
const Actor kofi{PlayerId::of("kofi"), "Kofi"};

/// Applies commits as a store would, and checks that what it then holds reads back as the venue itself.
struct Shelf {
    void put(const Venue& next) {
        const Commit commit = commit_for(venue ? &*venue : nullptr, version++, next);
        body = commit.body.value_or(body);
        for (const RowKey& key : commit.erase) {
            REQUIRE(rows.erase(key) == 1);
        }
        for (const IndexRow& row : commit.put) {
            rows[row] = row.value;
        }
        venue = next;
        const auto parts = values(class_in(next) ? Index::class_room : Index::deeds);
        const auto read = decode_venue({next.id, version, body, parts}, nullptr);
        REQUIRE_MESSAGE(read, read.error());
        CHECK(read->filed == next.filed);
        CHECK(codes_of(*read) == codes_of(next));
        CHECK((!class_in(next) || *class_in(*read)->classroom == *class_in(next)->classroom));
        for_each_room(next, [&](const auto& room) { CHECK(*find_room(*read, room->code) == *room); });
        if (const Room* room = private_room_in(next)) {
            const auto summary = decode_summary(body);
            REQUIRE_MESSAGE(summary, summary.error());
            CHECK(summary->board == room->match.game());
            REQUIRE(summary->lobby_state.has_value() == is_in_lobby(*room));
            if (summary->lobby_state) {
                CHECK(encode_state(*summary->lobby_state) == encode_state(state_of(*room, {}, room->moved_at)));
            }
        }
        CHECK(values(Index::due).size() == (due_at(next) ? 1 : 0));
    }

    void put(const Decision& decision) {
        if (decision && *decision) {
            put(with_room(*venue, **decision, moment()));
        }
    }

    template <class Edit>
    void edit_class(const Edit& edit) {
        ClassDraft draft = draft_of(*venue);
        REQUIRE(edit(draft));
        put(*with_draft(*venue, std::move(draft), moment()));
    }

    [[nodiscard]] std::vector<std::string> values(Index index) const {
        std::vector<std::string> found;
        for (const auto& [key, value] : rows) {
            if (key.index == index) {
                found.push_back(value);
            }
        }
        return found;
    }

    Moment moment() {
        ++ticks;
        return {ServiceTime{Millis{ticks * 400}}, WallTime{std::chrono::seconds{1'800'000'000 + ticks}},
                std::ref(random)};
    }

    [[nodiscard]] const Room& room() const {
        const WholeClass* whole = class_in(*venue);
        return whole != nullptr ? *whole->rooms.begin()->second : *private_room_in(*venue);
    }

    std::mt19937_64 random;
    std::int64_t ticks = 0;
    std::optional<Venue> venue;
    Version version = 0;
    std::string body;
    std::map<RowKey, std::string> rows;
};

void act_at_random(Shelf& shelf) {
    const Room room = shelf.room();
    const PlayerId& player = shelf.random() % 2 == 0 ? ada.player : kofi.player;
    const auto moves = room.match.game().legal_moves();
    const auto roll = shelf.random() % 12;
    if (room.offer && roll < 8) {
        shelf.put(answer_offer(room, roll < 4, shelf.moment()));
    } else if (room.result || roll == 0) {
        const auto what = static_cast<OfferKind>(shelf.random() % 3);
        shelf.put(decide(room, request::Offer{room.code, room.step, what}, player, shelf.moment()));
    } else {
        const Action action = room.match.can_swap() && roll < 6 ? Action{Swap{}} : moves[shelf.random() % moves.size()];
        shelf.put(play(room, *room.match.game().turn(), action, shelf.moment()));
    }
}

Shelf class_of(int pupils) {
    Shelf shelf;
    shelf.put(venue_for(open_class({.title = "3b", .clock = *make_time_control(600, 5)}, ada.player, Digest::of("link"),
                                   shelf.moment())));
    for (int i = 0; i < pupils; ++i) {
        const Actor pupil{PlayerId::of(std::to_string(i)), "李明"};
        shelf.edit_class([&](ClassDraft& draft) { return enrol(draft, {}, pupil, shelf.moment()); });
    }
    return shelf;
}

void pair_everyone(Shelf& shelf) {
    shelf.edit_class([&](ClassDraft& draft) {
        return start_round(
            draft, {.confirm = true}, [](const PlayerId&) { return true; }, shelf.moment());
    });
}

std::vector<std::string> lines_of(const std::string& path) {
    std::ifstream file{path};
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) {
        lines.push_back(line);
    }
    REQUIRE(!lines.empty());
    return lines;
}

/// The paths of the values in `before`, apart from the format's number, that `after` lacks or has changed.
std::vector<std::string> fields_lost(const std::string& before, const std::string& after) {
    std::vector<std::string> paths;
    for (const auto& change : nlohmann::json::diff(nlohmann::json::parse(before), nlohmann::json::parse(after))) {
        if (change.at("op") != "add" && change.at("path") != "/format") {
            paths.push_back(change.at("path"));
        }
    }
    return paths;
}

} // namespace

TEST_CASE("a room reads back whole after every change, and each of its games stays on record") {
    for (const RuleChoices& choices :
         {RuleChoices{.pits = 3, .stones = 2, .pie = true}, RuleChoices{.game = GameKind::lily},
          RuleChoices{.position = "1,2,3/4 3,2,1/0 n"}}) {
        Shelf shelf;
        const request::Create create{*make_setup(choices), *make_time_control(600, 2), protocol::SeatChoice::north,
                                     true};
        shelf.put(venue_for(*open_room(create, ada, shelf.moment())));
        shelf.put(decide(shelf.room(), request::Join{*shelf.room().invite}, kofi, {}, shelf.moment()));
        shelf.put(add_seat_link(shelf.room(), kofi.player, Digest::of("link"), shelf.moment()));
        for (int i = 0; i < 200; ++i) {
            act_at_random(shelf);
        }
        const auto games = static_cast<std::size_t>(shelf.room().game_number);
        CHECK(games > 1);
        CHECK(shelf.values(Index::record).size() == games - 1);
        CHECK(shelf.values(Index::history).size() == 2 * games);
        CHECK(shelf.values(Index::lobby).size() == (shelf.room().result ? 0 : 1));
    }
}

TEST_CASE("an ordinary move changes no index row") {
    Shelf shelf;
    shelf.put(venue_for(*open_room({.seat = protocol::SeatChoice::both}, ada, shelf.moment())));
    const Room moved = **play(shelf.room(), Seat::south, Move{3}, shelf.moment());
    const Commit commit = commit_for(&*shelf.venue, 1, with_room(*shelf.venue, moved, shelf.moment()));
    CHECK(commit.put.empty());
    CHECK(commit.erase.empty());
}

TEST_CASE("an earlier game's deeds are stored once, and a node that has them keeps them") {
    Shelf shelf;
    shelf.put(venue_for(*open_room({.seat = protocol::SeatChoice::both}, ada, shelf.moment())));
    const auto make_move = [&] {
        const Game& game = shelf.room().match.game();
        return **play(shelf.room(), *game.turn(), game.legal_moves().front(), shelf.moment());
    };
    while (!shelf.room().result) {
        shelf.put(make_move());
    }
    const auto first = deed_at(shelf.room(), 0);
    Room rematch = shelf.room();
    rematch.result.reset();
    rematch.scored = false;
    restart_from(rematch, Match{}, rematch.moved_at);
    shelf.put(rematch);
    REQUIRE(shelf.values(Index::deeds).size() == 1);

    const Commit commit =
        commit_for(&*shelf.venue, shelf.version, with_room(*shelf.venue, make_move(), shelf.moment()));
    CHECK(commit.put.empty());
    const auto loaded = decode_venue({commit.venue, shelf.version + 1, commit.body}, &*shelf.venue);
    REQUIRE(first);
    CHECK(deed_at(*private_room_in(loaded.value()), 0) == first);
}

TEST_CASE("a list reads the summary, and replays only a room that was stored without one") {
    Shelf shelf;
    shelf.put(venue_for(*open_room({.seat = protocol::SeatChoice::both}, ada, shelf.moment())));
    shelf.put(play(shelf.room(), Seat::south, Move{3}, shelf.moment()));
    auto body = nlohmann::json::parse(shelf.body);
    body["moves"] = "no moves at all";
    CHECK(decode_summary(body.dump()).value().board.stores() == BySeat<int>{1, 0});
    body.erase("summary");
    CHECK(decode_summary(body.dump()).error() == "invalid moves");
    body["moves"] = "3";
    CHECK(decode_summary(body.dump()).value().board.stores() == BySeat<int>{1, 0});
}

TEST_CASE("a body takes format 2 only while it holds something that format 1 cannot") {
    Shelf shelf;
    const auto format = [&] { return nlohmann::json::parse(shelf.body).at("format"); };
    shelf.put(venue_for(*open_room({}, ada, shelf.moment())));
    shelf.put(decide(shelf.room(), request::Join{*shelf.room().invite}, kofi, {}, shelf.moment()));
    CHECK(format() == 1);
    shelf.put(decide(shelf.room(), request::Reinvite{}, ada.player, {}, shelf.moment()));
    CHECK(format() == 2);
    shelf.put(noting_return(shelf.room(), std::nullopt, kofi.player, shelf.moment()));
    CHECK(format() == 1);
}

TEST_CASE("a move in a class rewrites only its own room") {
    Shelf shelf = class_of(4);
    pair_everyone(shelf);
    const Room moved = **play(shelf.room(), Seat::south, Move{3}, shelf.moment());
    const Commit commit = commit_for(&*shelf.venue, shelf.version, with_room(*shelf.venue, moved, shelf.moment()));
    CHECK(!commit.body);
    CHECK(commit.put.size() == 1);
}

TEST_CASE("a class reads back whole, and its oldest rooms become records") {
    Shelf shelf = class_of(61);
    for (int round = 0; round < 9; ++round) {
        pair_everyone(shelf);
    }
    shelf.edit_class(
        [&](ClassDraft& draft) { return add_link(draft, {.role = Role::parent, .pupil = 2}, shelf.moment().random); });
    shelf.edit_class([&](ClassDraft& draft) { return teach(draft, request::ClassRemove{.pupil = 3}, shelf.moment()); });
    shelf.edit_class(
        [&](ClassDraft& draft) { return teach(draft, request::ClassSet{.paused = true}, shelf.moment()); });
    CHECK(class_in(*shelf.venue)->rooms.size() == 2 * 31);
    CHECK(shelf.values(Index::record).size() == 7 * 31);
}

TEST_CASE("whatever a term adds to a class reads back whole, in a format that release 1 leaves alone") {
    const auto check_change = [](const auto& edit) {
        Shelf shelf = class_of(3);
        shelf.edit_class([&](ClassDraft& draft) {
            return start_round(
                draft, {.odd = protocol::OddChoice::bye}, [](const PlayerId&) { return true; }, shelf.moment());
        });
        REQUIRE(nlohmann::json::parse(shelf.body)["format"] == 1);
        shelf.edit_class([&](ClassDraft& draft) { return edit(draft, shelf.moment()); });
        auto texts = shelf.values(Index::class_room);
        texts.push_back(shelf.body);
        CHECK(std::ranges::any_of(texts,
                                  [](const std::string& text) { return nlohmann::json::parse(text)["format"] == 2; }));
    };
    const auto check_request = [&](const auto& request) {
        check_change([&](ClassDraft& draft, const Moment& moment) { return teach(draft, request, moment); });
    };
    check_request(request::ClassAdd{.names = {"Ada"}});
    check_request(request::ClassAway{.pupils = {1}});
    check_request(request::ClassFreshPoints{});
    check_change([](ClassDraft& draft, const Moment& moment) {
        return add_link(draft, {.role = Role::audience}, moment.random);
    });
    check_change([](ClassDraft& draft, const Moment& moment) {
        const request::ClassTournament wanted{.games = 2, .is_auto = true, .real_boards = true, .confirm = true};
        return open_tournament(
            draft, wanted, [](const PlayerId&) { return false; }, moment);
    });
    check_request(request::ClassSet{.check_names = true});
    check_request(request::ClassSet{.language = "sw"});
    check_request(request::ClassSaveExample{.example = "a", .title = "The opening"});
    check_request(request::ClassShow{.game = "K7M2QX9P-1", .ply = 3});
    check_change([](ClassDraft& draft, const Moment& moment) { return add_cards(draft, {}, moment.random); });
    check_change([](ClassDraft& draft, const Moment& moment) { return enrol(draft, {.ask = true}, kofi, moment); });
    for (const request::ClassPair& pair : {request::ClassPair{.confirm = true, .scored = false, .real_boards = false},
                                           request::ClassPair{.confirm = true, .real_boards = true}}) {
        check_change([&](ClassDraft& draft, const Moment& moment) {
            return start_round(
                draft, pair, [&](const PlayerId&) { return pair.real_boards == false; }, moment);
        });
    }
}

TEST_CASE("examples read back whole from a row of their own, which no game rewrites") {
    Shelf shelf = class_of(4);
    const auto ask = [&](const auto& request) {
        shelf.edit_class([&](ClassDraft& draft) { return teach(draft, request, shelf.moment()); });
    };
    const Setup setup = make_setup({.pie = true, .position = "0,2,1/5 1,1,3/4 s"}).value();
    ask(request::ClassSaveExample{.example = "a", .title = "Twice", .setup = setup});
    ask(request::ClassSaveExample{.example = "\"\\\n", .title = "Unused"});
    shelf.edit_class([&](ClassDraft& draft) {
        return start_round(
            draft, {.example = "a"}, [](const PlayerId&) { return true; }, shelf.moment());
    });
    ask(request::ClassShow{.example = "a", .moves = "3-2"});
    CHECK(nlohmann::json::parse(shelf.body)["format"] == 2);

    Room ended = successor(shelf.room(), shelf.moment());
    finish(ended, {Seat::south, Reason::resigned}, shelf.moment().now);
    const Commit commit = commit_for(&*shelf.venue, shelf.version, with_room(*shelf.venue, ended, shelf.moment()));
    CHECK(commit.body.value().find("Unused") == std::string::npos);
    CHECK(commit.put.size() == 1);

    // Another node is sent only the rows that have changed since the version that it knows.
    const auto loaded = decode_venue({shelf.venue->id, shelf.version + 1, commit.body, {}}, &*shelf.venue);
    CHECK(class_in(loaded.value())->classroom->examples.all().size() == 2);
    ask(request::ClassDeleteExample{.example = "a"});
}

TEST_CASE("records that were read for an erasure are out of date once another has gone on record, or been rewritten") {
    Shelf shelf = class_of(4);
    pair_everyone(shelf);
    const WholeClass as_read = *class_in(*shelf.venue);
    const Substitution erasure{1, 1, former_pupil};
    Shelf other_erasure = shelf;
    other_erasure.edit_class(
        [&](ClassDraft& draft) { return strike_off(draft, request::ClassErase{.pupil = 2}, shelf.moment()); });
    CHECK(!records_are_unchanged(as_read, *class_in(*other_erasure.venue), erasure));

    pair_everyone(shelf);
    CHECK(records_are_unchanged(as_read, *class_in(*shelf.venue), erasure));
    pair_everyone(shelf);
    pair_everyone(shelf);
    CHECK(!records_are_unchanged(as_read, *class_in(*shelf.venue), erasure));
}

// Each file is a body, then any class rooms, as a release stored them. They must stay readable for good.
TEST_CASE("format 1 opens whole") {
    for (const std::string name : {"room", "class"}) {
        const auto lines = lines_of("unit/server/data/format-1-" + name + ".jsonl");
        const std::vector parts(lines.begin() + 1, lines.end());
        const auto venue = decode_venue({"id", 1, lines.front(), parts}, nullptr);
        REQUIRE_MESSAGE(venue, venue.error());
        CHECK(fields_lost(lines.front(), encode_body(*venue)) == std::vector<std::string>{});
        for (const std::string& text : parts) {
            CHECK(encode_room(*find_room(*venue, decode_room(text)->code)) == text);
        }
    }
}

TEST_CASE("a damaged or newer body is refused with its cause") {
    const std::string good = lines_of("unit/server/data/format-1-room.jsonl").front();
    const auto error_with = [&](std::string_view from, std::string_view to) {
        std::string text = good;
        const auto room = decode_room(text.replace(text.find(from), from.size(), to));
        return room ? "none" : room.error();
    };
    CHECK(error_with("\"format\":1", "\"format\":" + std::to_string(newest_format + 1)) ==
          "it was written by a newer release");
    CHECK(error_with("\"moves\":\"", "\"moves\":\"99 ") == "invalid moves");
    CHECK(error_with("\"south\":", "\"west\":") == "invalid seats");
    CHECK(error_with("\"last_member\":2", "\"last_member\":1e300") == "invalid number");
    CHECK(error_with("\"half_points\":2", "\"half_points\":4294967298") == "invalid number");
    CHECK(error_with("\"step\":6", "\"step\":9223372036854775807") == "invalid number");
    CHECK(error_with("\"banked\":[", "\"banked\":[-") == "invalid clock");
    CHECK(error_with("\"history\":[[", "\"history\":[[-") == "invalid clock");
    CHECK(error_with("\"seq\":", "\"scored\":true,\"seq\":") == "invalid result");
    CHECK(error_with("{", "[") == "invalid JSON");
}
