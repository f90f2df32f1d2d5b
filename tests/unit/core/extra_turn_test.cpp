#include "unit/core/positions.hpp"

namespace kalah::test {

TEST_CASE("a last stone in your store gives another turn") {
    CHECK(after("4,4,4,4,4,4/0 4,4,4,4,4,4/0 s", 3) == "4,4,0,5,5,5/1 4,4,4,4,4,4/0 s");
    CHECK(after("4,4,4,4,4,4/0 4,4,4,4,4,4/0 n", 3) == "4,4,4,4,4,4/0 4,4,0,5,5,5/1 n");
    CHECK(report_of("4,4,4,4,4,4/0 4,4,4,4,4,4/0 s", 3).extra_turn);
}

TEST_CASE("passing through your store gives none") {
    CHECK_FALSE(report_of("4,4,4,4,4,4/0 4,4,4,4,4,4/0 s", 4).extra_turn);
}

TEST_CASE("an extra turn can follow a full lap, and leave the same pit legal") {
    CHECK(after("0,1,1,1,1,14/12 1,1,1,1,1,1/12 s", 6) == "1,2,2,2,2,1/14 2,2,2,2,2,2/12 s");
}

TEST_CASE("there is no extra turn after the last move") {
    CHECK(after("0,0,0,0,0,1/22 1,1,1,1,1,1/19 s", 6) == "0,0,0,0,0,0/23 0,0,0,0,0,0/25 -");
    CHECK_FALSE(report_of("0,0,0,0,0,1/22 1,1,1,1,1,1/19 s", 6).extra_turn);
}

} // namespace kalah::test
