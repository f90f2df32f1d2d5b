#include <kalah/protocol/game_json.hpp>
#include <kalah/protocol/incoming.hpp>

#include "samples.hpp"

namespace kalah::record_test {
using namespace samples;

std::string moves_read(std::string_view bytes, const RuleChoices& given = {}) {
    const auto record = read_record(bytes, given);
    return record ? record->match.moves_text() : record.error();
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit & 0xFFU);
        bytes += big_endian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

TEST_CASE("a record is tags, then a numbered line for each pair of turns") {
    const Record record{.game = "K7M2QX9P-1",
                        .date = parse_iso_date("2026-03-14T19:02:11Z"),
                        .names = {"Ada", "Kofi"},
                        .time_control = make_time_control(300, 3).value(),
                        .match = match_after({.pie = true}, "3-6 swap 2-1 1"),
                        .result = Result{Seat::north, Reason::resigned}};
    const std::string_view format_1 = R"([Format "1"]
[Id "K7M2QX9P-1"]
[Date "2026-03-14T19:02:11Z"]
[South "Ada"]
[North "Kofi"]
[Game "kalah"]
[Pits "6"]
[Stones "4"]
[Capture "standard"]
[Leftovers "owner"]
[Pie "true"]
[TimeControl "300+3"]
[Result "0-1"]
[Reason "resigned"]
[Stores "2-1"]

1. 3-6 swap 2-1
2. 1
)";
    CHECK(write_record(record) == format_1);
    CHECK(read_record(format_1) == record);
}

TEST_CASE("every record reads back as it was written, as text and as JSON") {
    std::mt19937 random{1};
    const std::array<std::string, 6> names{"Máté", "李明", "a \"b\" ] \\", "{x} #1", "“Ann” – 3", ""};
    const std::array<std::optional<Result>, 5> endings{
        std::nullopt, Result{Seat::south, Reason::time}, Result{std::nullopt, Reason::agreed},
        Result{std::nullopt, Reason::aborted}, Result{Seat::north, Reason::teacher}};
    for (std::size_t i = 0; i < 150; ++i) {
        const Match match = random_match(random);
        const Record record{.game = "K7M2QX9P-2",
                            .date = WallTime{std::chrono::seconds{random()}},
                            .names = {names.at(i % 6), names.at(i % 5)},
                            .match = match,
                            .result = match.result() ? match.result() : endings.at(i % 5)};
        const std::string text = write_record(record);
        CAPTURE(text);
        CHECK(read_record(text) == record);
        CHECK(protocol::decode_record(protocol::encode_record(record, false)) == record);
    }
}

TEST_CASE("moves are read however people type them") {
    for (const std::string_view text : {
             "3 6 2 1",
             "3,6, 2 ,1",
             "3;6;2;1;",
             "3\t6\t2\t1",
             "3-6 2-1",
             "3 – 6 2—1",
             "3−6\u00A02‑1",
             "3\r\n6\r\n\r\n2\r\n1\r\n",
             "3\r6\r2\r1",
             "1. 3-6 2-1",
             "1.3-6\n1... 2-1 *",
             "1) 3-6 2) 2-1 1-0",
             "3, 6, 2, 1.",
             "3.0,6.0,2.0,1.0",
             "３，６，２，１",
             "```\n3 6 2 1\n```",
             "\"3\",\"6\",\"2\",\"1\"",
             "\uFEFF3 6 2 1",
             "3\x96 6 2\x97 1",
             "Ada against Kofi\n\n3 6 2 1",
             "Game 1\n3 6 2 1",
             "Round 3, board 2\n2026-03-14\n3 6 2 1",
             "4th of July\n3 6 2 1",
             "Game: the final\nMoves: 3 6 2 1",
             "# 5 4\n3-6! {better\nthan 4} 2-1? # or 5",
             "[EVENT \"5 4\"] [sTONES \"4\"]\n3 6 2 1\n[result \"*\"]",
             "\"[South \"\"Ada\"\"]\",,\n3,6,\n2,1,",
         }) {
        CAPTURE(text);
        CHECK(moves_read(text) == "3-6 2-1");
    }
}

TEST_CASE("UTF-16 is read in either order, with or without its mark") {
    for (const bool big_endian : {false, true}) {
        for (const std::u16string mark : {u"", u"\uFEFF"}) {
            const Record record = read_record(as_utf16(mark + u"[South \"Máté 🐸\"]\r\n3–6", big_endian)).value();
            CHECK(record.names.south == "Máté 🐸");
            CHECK(record.match.moves_text() == "3-6");
        }
    }
    CHECK(read_record("[South \"M\xE1t\xE9\"]").value().names.south == "Máté");
}

TEST_CASE("rules come from tags in any style, then from the caller") {
    for (const std::string_view text : {"[stones \"5\"]", "[STONES 5]", "[Stones “5”]", "Stones: 5", "stones = 5"}) {
        CAPTURE(text);
        const Rules rules = read_record(text, {.pits = 4, .stones = 9}).value().match.setup().rules;
        CHECK(rules == Rules{.pits = 4, .stones = 5});
    }
    CHECK(moves_read("3F, 12 back, 1 f") == "3f 12b 1f");
}

TEST_CASE("a bad record is refused with the place and the reason") {
    CHECK(moves_read("A title\r\n\r\n1. 3-3") == "Line 3, move 2: Pit 3 is empty.");
    CHECK(moves_read("3 6\n7") == "Line 2, move 3: There is no pit 7: choose from 1 to 6.");
    CHECK(moves_read("[Pits \"many\"]") == "Line 1: pits must be a whole number.");
    CHECK(mentions(moves_read("3 6 swap"), "move 3: This game does not use the pie rule"));
    CHECK(mentions(moves_read("[Format \"2\"]\n3"), "needs a newer kalah"));
    CHECK(mentions(moves_read("3 {6\n2"), "Line 1: the comment"));
    CHECK(mentions(moves_read(""), "no moves"));
    CHECK(mentions(moves_read("Dear diary"), "no moves"));
    CHECK(mentions(moves_read(std::string(max_record_bytes + 1, ' ')), "1 MiB"));
}

TEST_CASE("a line of moves with a typo is never skipped as a title") {
    CHECK(moves_read("3 six 2\n1") == "Line 1, move 2: \"six\" is not a move.");
    CHECK(moves_read("three 6 2\n1") == "Line 1, move 1: \"three\" is not a move.");
    CHECK(moves_read("l\n2") == "Line 1, move 1: \"l\" is not a move.");
    CHECK(moves_read("3\nsix\n2") == "Line 2, move 2: \"six\" is not a move.");
    CHECK(moves_read("#N/A,6,2\n1") == "Line 1, move 1: \"#n/a\" is not a move.");
    CHECK(mentions(moves_read("36\n2"), "no pit 36"));
}

TEST_CASE("the moves, not the tags, say how the stones fell") {
    CHECK(read_record("[Result \"1-0\"]\n[Reason \"stones\"]\n3").value().result == std::nullopt);
    CHECK(read_record("[Result \"0-1\"]\n[Position \"1/3 1/0 s\"]\n1").value().result ==
          Result{Seat::south, Reason::stones});
}

TEST_CASE("several records in one file are told apart") {
    const Record first{.names = {"Ada", "Kofi"}, .match = match_after({}, "3-6")};
    const Record unplayed{.names = {"Ann", "Bo"}};
    const Record last{.match = match_after({.game = GameKind::lily}, "3f")};
    const std::string text = write_record(first) + "\nRound two\n" + write_record(unplayed) + write_record(last);
    CHECK(read_records(text) == std::vector{first, unplayed, last});
    CHECK(mentions(moves_read(text), "3 games"));
}

} // namespace kalah::record_test
