#include "unit/core/positions.hpp"

namespace kalah::test {

namespace {

Match pie_match(std::string_view moves) { return match_after(moves, {.pie = true}); }

} // namespace

TEST_CASE("north may swap only when south's first turn is over, extra turns included") {
    CHECK_FALSE(pie_match("").can_swap());
    CHECK_FALSE(pie_match("3").can_swap());
    CHECK(pie_match("3-6").can_swap());
    CHECK_FALSE(pie_match("3-6 2").can_swap());
    CHECK_FALSE(pie_match("1 1 2").can_swap());
}

TEST_CASE("a swap keeps the board, and north moves") {
    const Match match = pie_match("3-6 swap");
    CHECK(match.swapped());
    CHECK(match.game() == pie_match("3-6").game());
    CHECK(match.game().turn() == Seat::north);
    CHECK(match.last() == pie_match("3-6").last());
    CHECK(match.both_have_moved());
    CHECK(pie_match("3-6 swap 2").moves_text() == "3-6 swap 2");
}

TEST_CASE("there is one swap in a game, and none without the pie rule") {
    CHECK(refusal(pie_match("1 swap").play(Swap{})) == doctest::Contains("once"));
    CHECK(refusal(match_after("1").play(Swap{})) == doctest::Contains("does not use the pie rule"));
}

TEST_CASE("there is no swap after a first turn that ends the game") {
    CHECK_FALSE(match_after("1", {.pits = 1, .stones = 1, .pie = true}).can_swap());
}

TEST_CASE("earlier moves follow their players to the new seats") {
    CHECK(pie_match("3-6 swap").latest_ply_by(Seat::north) == 1U);
    CHECK(pie_match("3-6 swap").latest_ply_by(Seat::south) == 2U);
    CHECK(pie_match("3-6 swap 1").latest_ply_by(Seat::north) == 3U);
}

TEST_CASE("taking back a swap offers it again") {
    const Match match = pie_match("1 swap 1").rewound_to(1);
    CHECK_FALSE(match.swapped());
    CHECK(match.can_swap());
}

} // namespace kalah::test
