#include <map>

#include "unit/core/positions.hpp"

namespace kalah::test {

namespace {

/// The named pads as {south, north}, the others empty, and south to move.
Lily pond_with(const std::map<std::size_t, Lily::Pad>& pads, std::uint8_t supply = 0) {
    Lily pond{.supply = {supply, supply}, .turn = Seat::south};
    for (const auto& [number, pad] : pads) {
        pond.pads.at(number - 1) = pad;
    }
    return pond;
}

struct Hop {
    Lily pond;
    LilyReport report;
};

Hop hop(const Lily& pond, int pad, Way way = Way::forward) {
    const auto [game, report] = must(Game{pond}.play({pad, way}));
    return {std::get<Lily>(game.position()), std::get<LilyReport>(report)};
}

using Drops = std::vector<LilyReport::Drop>;

} // namespace

TEST_CASE("Lily starts with a stone on each pad and eighteen in each supply") {
    CHECK(Game::start(lily_rules).notation() == "1:0,1:0,1:0,1:0,1:0,1:0,0:1,0:1,0:1,0:1,0:1,0:1 18/0 18/0 0 s");
}

TEST_CASE("a Lily move needs a majority, on either side, and a way") {
    const Game game{pond_with({{1, {1, 1}}, {2, {1, 2}}, {9, {2, 1}}})};
    CHECK(game.legal_moves() == std::vector<Move>{{9, Way::forward}, {9, Way::back}});
    for (const int pad : {1, 2, 3}) {
        CHECK(refusal(game.play({pad, Way::back})) == doctest::Contains("more stones"));
    }
    CHECK(refusal(game.play({13, Way::back})) == doctest::Contains("from 1 to 12"));
    CHECK(refusal(game.play({.pit = 9})) == doctest::Contains("which way"));
}

TEST_CASE("the opponent's stones drop first, then yours with one from the supply") {
    const auto [pond, report] = hop(pond_with({{11, {2, 1}}}, 3), 11);
    CHECK(report.drops == Drops{{12, Seat::north}, {1, Seat::south}, {2, Seat::south}, {3, Seat::south}});
    CHECK(report.supplied);
    CHECK(pond.supply == BySeat<std::uint8_t>{2, 3});
    CHECK(pond.turn == Seat::north);
}

TEST_CASE("sowing back wraps round the ring, and an empty supply adds nothing") {
    const LilyReport report = hop(pond_with({{2, {2, 0}}, {7, {0, 1}}}), 2, Way::back).report;
    CHECK(report.drops == Drops{{1, Seat::south}, {12, Seat::south}});
    CHECK_FALSE(report.supplied);
}

TEST_CASE("a five goes to its majority, whoever is moving, and sowing goes on") {
    const auto [pond, report] = hop(pond_with({{1, {3, 0}}, {2, {1, 3}}, {3, {2, 2}}, {7, {0, 1}}}), 1);
    CHECK(report.drops == Drops{{2, Seat::south, Seat::north}, {3, Seat::south, Seat::south}, {4, Seat::south}});
    CHECK(pond.notation() == "0:0,0:0,0:0,1:0,0:0,0:0,0:1,0:0,0:0,0:0,0:0,0:0 0/5 0/5 0 n");
}

TEST_CASE("a last stone on an empty pad of yours takes everything facing it") {
    const auto [pond, report] = hop(pond_with({{1, {1, 0}}, {7, {0, 1}}, {11, {2, 1}}}), 1);
    CHECK(report.captured == 4);
    CHECK(report.taken == std::vector{2, 11});
    CHECK(pond.notation() == "0:0,0:0,0:0,0:0,0:0,0:0,0:1,0:0,0:0,0:0,0:0,0:0 0/4 0/0 0 n");
}

TEST_CASE("a Lily capture needs an empty pad, on your side, facing an opposing stone") {
    CHECK(hop(pond_with({{1, {1, 0}}, {2, {1, 0}}, {11, {0, 1}}}), 1).report.captured == 0);
    CHECK(hop(pond_with({{1, {1, 0}}, {2, {4, 0}}, {11, {0, 1}}}), 1).report.captured == 0);
    CHECK(hop(pond_with({{7, {1, 0}}, {5, {0, 1}}}), 7).report.captured == 0);
    CHECK(hop(pond_with({{1, {1, 0}}, {7, {0, 1}}, {11, {2, 0}}}), 1).report.captured == 0);
}

TEST_CASE("Lily ends when the player to move cannot, and each gathers their own colour") {
    const auto [pond, report] = hop(pond_with({{1, {1, 0}}, {7, {2, 2}}}, 5), 1);
    CHECK_FALSE(pond.turn);
    CHECK(pond.stores() == BySeat<int>{8, 7});
    CHECK(report.swept == BySeat<int>{8, 7});
}

TEST_CASE("Lily ends after twenty moves in a row that neither use the supply nor score") {
    Lily pond = pond_with({{1, {1, 0}}, {7, {0, 1}}});
    pond.quiet_moves = 18;
    CHECK(hop(pond, 1).pond.turn == Seat::north);
    pond.quiet_moves = 19;
    SUBCASE("the twentieth ends it") { CHECK_FALSE(hop(pond, 1).pond.turn); }
    SUBCASE("the supply restarts the count") {
        pond.supply.south = 1;
        CHECK(hop(pond, 1).pond.quiet_moves == 0);
    }
    SUBCASE("so does a five, even the opponent's") {
        pond.pads[1] = {0, 4};
        CHECK(hop(pond, 1).pond.quiet_moves == 0);
    }
}

TEST_CASE("a Lily position that play cannot reach is refused") {
    const auto parse = [](const std::string& first_pad, const std::string& rest) {
        return refusal(Game::parse(first_pad + ",0:0,0:0,0:0,0:0,0:0,0:1,0:0,0:0,0:0,0:0,0:0 " + rest, lily_rules));
    };
    CHECK(parse("1:0", "0/0 0/0 0 s") == "accepted");
    CHECK(parse("1:0,1:0", "0/0 0/0 0 s") == doctest::Contains("looks like"));
    CHECK(parse("257:0", "0/0 0/0 0 s") == doctest::Contains("looks like"));
    CHECK(parse("3:2", "0/0 0/0 0 s") == doctest::Contains("at most four"));
    CHECK(parse("1:0", "24/0 0/23 0 s") == doctest::Contains("at most 48"));
    CHECK(parse("1:1", "0/0 0/0 0 s") == doctest::Contains("already over"));
    CHECK(parse("1:0", "0/0 0/0 20 s") == doctest::Contains("already over"));
    CHECK(parse("1:0", "0/0 0/0 0 -") == doctest::Contains("in the stores"));
}

} // namespace kalah::test
