#include "unit/core/positions.hpp"

namespace kalah::test {

TEST_CASE("the moves of one turn are joined with dashes") {
    CHECK(match_after("").moves_text().empty());
    CHECK(match_after("3 6 2 1").moves_text() == "3-6 2-1");
}

TEST_CASE("a refused move leaves the match as it was") {
    Match match = match_after("3");
    CHECK_FALSE(match.play(Move{.pit = 3}));
    CHECK_FALSE(match.play(Swap{}));
    CHECK(match == match_after("3"));
}

TEST_CASE("a replay names the move that fails") {
    CHECK(refusal(Match::replay({}, "3-3")) == "Move 2: Pit 3 is empty.");
    CHECK(refusal(Match::replay({}, "3-6 x")) == "Move 3: That is not a move.");
}

TEST_CASE("extra turns do not count as the opponent's move") {
    CHECK_FALSE(match_after("3-6").both_have_moved());
    CHECK(match_after("3-6 2").both_have_moved());
}

TEST_CASE("rewinding gives the match as it stood") {
    const Match match = match_after("3-6 2-1");
    CHECK(match.latest_ply_by(Seat::south) == 1U);
    CHECK(match.latest_ply_by(Seat::north) == 3U);
    CHECK_FALSE(match_after("3-6").latest_ply_by(Seat::north));
    CHECK(match.rewound_to(0) == Match{});
    CHECK(match.rewound_to(1) == match_after("3"));
    CHECK(match.rewound_to(99) == match);
}

} // namespace kalah::test
