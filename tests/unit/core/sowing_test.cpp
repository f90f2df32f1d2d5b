#include "unit/core/positions.hpp"

namespace kalah::test {

TEST_CASE("a game starts with four stones in each of six pits, and south to move") {
    CHECK(Game::start({}).notation() == "4,4,4,4,4,4/0 4,4,4,4,4,4/0 s");
    CHECK(Game::start({.pits = 2, .stones = 12}).notation() == "12,12/0 12,12/0 s");
}

TEST_CASE("stones fall in your pits, your store, then the opponent's pits") {
    CHECK(after("4,4,4,4,4,4/0 4,4,4,4,4,4/0 s", 5) == "4,4,4,4,0,5/1 5,5,4,4,4,4/0 n");
    CHECK(after("4,4,4,4,4,4/0 4,4,4,4,4,4/0 n", 5) == "5,5,4,4,4,4/0 4,4,4,4,0,5/1 s");
    CHECK(place_names(report_of("4,4,4,4,4,4/0 4,4,4,4,4,4/0 n", 5).path) == "n6 n s1 s2");
}

TEST_CASE("every lap skips the opponent's store, but not the emptied pit") {
    CHECK(after("11,1/0 1,1/0 s", 1) == "2,4/2 3,3/0 n");
    CHECK(place_names(report_of("11,1/0 1,1/0 s", 1).path) == "s2 s n1 n2 s1 s2 s n1 n2 s1 s2");
}

TEST_CASE("the fullest possible pit is sown without loss") { CHECK(after("215/0 1/0 s", 1) == "71/72 73/0 n"); }

TEST_CASE("only the mover's non-empty pits are legal") {
    const Game game = position("1,0,2/0 0,3,0/0 s");
    CHECK(game.legal_moves() == std::vector<Move>{{.pit = 1}, {.pit = 3}});
    CHECK(refusal(game.play({.pit = 2})) == "Pit 2 is empty.");
    for (const int pit : {-1, 0, 4, 257}) {
        CHECK(refusal(game.play({.pit = pit})) == doctest::Contains("choose from 1 to 3"));
    }
    CHECK(refusal(game.play({1, Way::back})) == doctest::Contains("one way only"));
}

} // namespace kalah::test
