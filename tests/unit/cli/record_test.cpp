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

TEST_CASE("a record of a newer kind takes format 2, and reads back as text and as JSON") {
    for (const RuleChoices& choices :
         {RuleChoices{.sowing = Sowing::avalanche}, RuleChoices{.ending = Ending::mover},
          RuleChoices{.game = GameKind::oware},
          RuleChoices{.game = GameKind::oware, .position = "1,0,0,0,0,1/23 1,0,0,0,0,1/21 n"}}) {
        const Record record{.match = match_after(choices, "6")};
        const std::string json = protocol::encode_record(record, false);
        CHECK(write_record(record).starts_with("[Format \"2\"]"));
        CHECK(json.starts_with(R"({"format":2,)"));
        CHECK(read_record(write_record(record)).value().match == record.match);
        CHECK(protocol::decode_record(json).value().match == record.match);
    }
}

TEST_CASE("a record may name Avalanche or Oware, and our own states the usual sowing by its silence") {
    const auto rules_in = [](std::string_view text, const RuleChoices& given = {}) {
        return read_record(text, given).value().match.setup().rules;
    };
    CHECK(rules_in("Avalanche\n1") == Rules{.capture = Capture::none, .sowing = Sowing::avalanche});
    CHECK(rules_in("[Variant \"Avalanche\"]\n1") == Rules{.capture = Capture::none, .sowing = Sowing::avalanche});
    CHECK(rules_in("Sowing: avalanche\nEnding: mover\n1") ==
          Rules{.sowing = Sowing::avalanche, .ending = Ending::mover});
    CHECK(rules_in("Oware, 6 pits, 4 seeds\n1. 3 3") == Rules{.game = GameKind::oware});
    CHECK(moves_read("Game: Oware\nE c F a") == "5 3 6 1");
    CHECK(rules_in("1", {.sowing = Sowing::avalanche}).sowing == Sowing::avalanche);
    CHECK(rules_in(write_record({.match = match_after({}, "1")}), {.sowing = Sowing::avalanche}) == Rules{});
}

TEST_CASE("a record that goes on past an empty row is told of the other ending") {
    const RuleChoices given{.position = "0,2/0 0,2/0 s"};
    CHECK(moves_read("2 2 1", given).ends_with("above them, put [Ending mover]."));
    CHECK(moves_read("[Ending mover]\n2 2 1", given) == "2 2 1");
    CHECK(moves_read("2 2 2", given).ends_with("The game is over."));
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

TEST_CASE("a name full of zeros does not make its saved game look like UTF-16") {
    const std::u16string text = u"\uFEFF[South \"A" + std::u16string(100, u'\0') + u"B\"] 3-6";
    const Record record = read_record(as_utf16(text, false)).value();
    CHECK(record.names.south == 'A' + std::string(100, ' ') + 'B');
    CHECK(read_record(write_record(record)) == record);
}

TEST_CASE("a stray byte does not garble the UTF-8 around it") {
    const Record record = read_record("[South \"李明\"]\n3–6 {caf\xE9} 2–1").value();
    CHECK(record.names.south == "李明");
    CHECK(record.match.moves_text() == "3-6 2-1");
    CHECK(moves_read(std::string{"{"} + '\0' + "} 3 6 2 1") == "3-6 2-1");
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
    CHECK(mentions(moves_read("[Format \"3\"]\n3"), "needs a newer kalah"));
    CHECK(mentions(moves_read("3 {6\n2"), "Line 1: the comment"));
    CHECK(mentions(moves_read(""), "no moves"));
    CHECK(mentions(moves_read("Dear diary"), "no moves"));
    CHECK(mentions(moves_read(std::string(max_game_bytes + 1, ' ')), "1 MiB"));
}

TEST_CASE("a line of moves with a typo is never skipped as a title") {
    CHECK(moves_read("3 six 2\n1") == "Line 1, move 2: \"six\" is not a move.");
    CHECK(moves_read("three 6 2\n1") == "Line 1, move 1: \"three\" is not a move.");
    CHECK(moves_read("l\n2") == "Line 1, move 1: \"l\" is not a move.");
    CHECK(moves_read("3\nsix\n2") == "Line 2, move 2: \"six\" is not a move.");
    CHECK(moves_read("#N/A,6,2\n1") == "Line 1, move 1: \"#N/A\" is not a move.");
    CHECK(mentions(moves_read("36\n2"), "no pit 36"));
}

TEST_CASE("a header names a table's columns, and labels name the players") {
    for (const std::string_view text : {
             "Turn,Pit\n1,3\n2,6\n3,2",
             "Player,Pit\n1,3\n1,6\n2,2",
             "| Turn | Pit |\n|---|---|\n| 1 | 3 |\n| 2 | 6 |\n| 3 | 2 |",
             "Player | Pit\n:-: | :-:\n1 | 3\n1 | 6\n2 | 2",
             ",pit\n0,3\n1,6\n2,2",
             "Turn Pit\n1 3\n2 6\n3 2",
             "\"Move\",\"Note\"\n\"3\",\"not 4, or 5\"\n6,\n2,",
             "Move,South,North\n1,3 6,2\n2,,",
             "South: 3-6\nNorth: 2",
             "Ada 3\nAda 6\nKofi 2",
             "1. Ada Lovelace: 3-6, Player 2: 2",
             "Move 1: 3\nMove 2: 6\nMove 3: 2",
             "1. 3-6.\n2. 2.",
         }) {
        CAPTURE(text);
        CHECK(moves_read(text) == "3-6 2");
    }
    CHECK(moves_read("Pad,Way\n3,forward\n12,back") == "3f 12b");
}

TEST_CASE("a title may hold numbers that count something else") {
    for (const std::string title : {"Ada 2 vs Kofi", "Player 1 against Player 2", "Game 2 of 5", "Class 5b, 3 May",
                                    "14/3/26 19:02", "Score: 9-3", "One more game", "Kalah", "Lily against Bao",
                                    "## Final", "Capture practice", "Kalah(6,4): the final", "=====", "对局"}) {
        CAPTURE(title);
        CHECK(moves_read(title + "\n3 6 2 1") == "3-6 2-1");
    }
}

TEST_CASE("what cannot be accounted for is refused at its line") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"Ada opens with 4\n5 6 3", "Line 1, move 1: \"Ada\" is not a move. If this line is a title, put #"},
        {"Ada opens with four\n5 6 3", "Line 1, move 1"},
        {"Ada 2\n3 6 2", "Line 1, move 1"},
        {"#REF!\n6\n2", "Line 1, move 1"},
        {"Ada opens with C\nF H", "Line 1"},
        {"Ada: 36\nKofi: 2\nAda: 5", "Line 1: this line names a player"},
        {"Ada 3\nKofi 6", "Line 2, move 2: It is south's turn"},
        {"North: 3\nSouth: 2", "Line 1, move 1: It is south's turn"},
        {"[South Kofi][North Ada]\nAda 4\nKofi 2", "Line 2, move 1: It is south's turn"},
        {"North starts\n4 2", "Line 1: South moves first"},
        {"1. 3-6 2-1\n3. 5 4", "Line 2: turn 3 follows turn 1."},
        {"7. 3-6 2-1", "Line 1: the moves start at turn 7."},
        {"3 6. 2 1", "Line 1: the number of turn 6 follows moves that have none."},
        {"1. 3-6 2.", "Line 1: the last number may be a move"},
        {"4 1-0 2", "Line 1, move 3"},
        {"1,3\n2,6\n3,2", "Line 1: the first number of each line"},
        {"Move,Ada,Kofi\n1,4,2", "Line 1: this looks like a table's header"},
        {"Turn,Pit\n1,3\n2,\n3,2", "Line 3: a move is missing"},
        {"Turn,Pit\n1,3,6", "Line 2: this row has more cells"},
        {"Turn,Pit\n1,3\n6 2", "Line 3: this row has fewer cells"},
        {"Game,Pit\n1,4\n2,3", "Line 3: another game starts"},
        {"[South \"Ada\" 3 6\n2", "Line 1: a tag that starts with [ has no ]."},
        {"[Moves \"3 6\"]", "Line 1: moves go on a line of their own"},
        {"[Variant \"Bao\"]\n1. 4 5", "Line 1: \"Bao\" is another game"},
        {"Game: Sungka\n1. 4 5", "Line 1: \"Sungka\" is another game"},
        {"Kalah(6,6)\nStones: 4\n1", "Line 2: line 1 gives another value for stones."},
        {"CF HG X", "Line 1, move 5: \"X\" is not a move."},
        {"CF HG C", "Line 1, move 5"},
        {"3 ６ Ｓix", "Line 1, move 3: \"Ｓix\" is not a move."},
    };
    for (const auto& bad : cases) {
        INFO(bad.first, "\n", moves_read(bad.first));
        CHECK(moves_read(bad.first).starts_with(bad.second));
    }
}

TEST_CASE("a heading may state the rules") {
    for (const std::string rules : {"Kalah(6,6)", "Seeds: 6", "Kalah 6x6", "[Variant \"Kalah(6, 6)\"]", "Stones,6",
                                    "Six seeds per pit", "A 6-stone game", "Ada v Kofi, Kalah (6,6)"}) {
        CAPTURE(rules);
        CHECK(read_record(rules + "\n1-3 2 4").map([](const Record& record) { return record.match; }) ==
              match_after({.stones = 6}, "1-3 2 4"));
    }
    CHECK(read_record("No captures\n3").value().match.setup().rules.capture == Capture::none);
}

TEST_CASE("dashes that group turns must agree with the game") {
    CHECK(mentions(moves_read("4-1 5-6 2"), "Line 1, move 2: The dashes that group the turns contradict the game"));
    CHECK(mentions(moves_read("4-1 5-6 2"), "[Numbering from-store]"));
    CHECK(mentions(moves_read("2-5 1-3"), "[Numbering from-zero]"));
    CHECK(moves_read("[Numbering from-store]\n4-1 5-6 2") == "3-6 2-1 5");
    CHECK(moves_read("[Numbering from-zero]\n2-5 1-0") == "3-6 2-1");
    CHECK(moves_read("4-1-5-6-2") == "4 1 5 6 2");
    CHECK(moves_read("4-1-5-6\n2") == "4 1 5 6 2");
}

TEST_CASE("pits may be letters, or numbered round the board if only one numbering fits") {
    for (const std::string_view text : {"CF HG E", "1. c f B A 2. e", "South: CF\nNorth: HG\nSouth: E", "3 6 8 7 5",
                                        "3\n6\n9\n8\n5", "[Numbering ring-with-stores]\n3\n6\n9\n8\n5"}) {
        CAPTURE(text);
        CHECK(moves_read(text) == "3-6 2-1 5");
    }
    CHECK(moves_read("4\n8\n2\n12") ==
          "Line 1: the moves fit more than one numbering of the pits. Above them, put [Numbering ring] if south's pits "
          "are 1 to 6 and north's 7 to 12, or [Numbering ring-with-stores] if south's pits are 1 to 6 and north's 8 "
          "to 13.");
}

TEST_CASE("tags between two games belong to the second, apart from a result") {
    const auto records = read_records("[South Ada]\n4\n[Result 1-0]\nKalah(5,4)\n[Pie yes]\n[South Bo]\n1").value();
    REQUIRE(records.size() == 2);
    CHECK(records[0].match == match_after({}, "4"));
    CHECK(records[0].result == Result{Seat::south, Reason::resigned});
    CHECK(records[1].match == match_after({.pits = 5, .pie = true}, "1"));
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
