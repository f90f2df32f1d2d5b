#include "unit/core/positions.hpp"

namespace kalah::test {

TEST_CASE("a last stone in your own empty pit takes the facing stones, and ends the turn") {
    CHECK(after("1,0,4,4,4,4/0 4,4,4,4,5,4/0 s", 1) == "0,0,4,4,4,4/6 4,4,4,4,0,4/0 n");
    CHECK(after("4,4,4,4,5,4/0 1,0,4,4,4,4/0 n", 1) == "4,4,4,4,0,4/0 0,0,4,4,4,4/6 s");
    const KalahReport report = report_of("1,0,4,4,4,4/0 4,4,4,4,5,4/0 s", 1);
    CHECK(report.captured == 6);
    CHECK(place_names(report.taken) == "s2 n5");
}

TEST_CASE("thirteen stones end in the pit they left, and capture") {
    CHECK(after("13,1,1,1,1,1/10 2,2,2,2,2,0/10 s", 1) == "0,2,2,2,2,2/13 3,3,3,3,3,0/10 n");
}

TEST_CASE("nothing is captured in a pit that had stones, or in the opponent's row") {
    CHECK(after("1,1,1/0 2,2,2/0 s", 1) == "0,2,1/0 2,2,2/0 n");
    CHECK(after("1,1,2/0 0,2,2/0 s", 3) == "1,1,0/1 1,2,2/0 n");
}

TEST_CASE("against an empty facing pit") {
    constexpr std::string_view before = "1,0,4,4,4,4/7 4,4,4,4,0,4/4 s";
    SUBCASE("standard capture takes nothing") {
        CHECK(after(before, 1) == "0,1,4,4,4,4/7 4,4,4,4,0,4/4 n");
        CHECK(report_of(before, 1).captured == 0);
        CHECK(report_of(before, 1).taken.empty());
    }
    SUBCASE("empty capture takes the last stone") {
        constexpr Rules rules{.capture = Capture::empty};
        CHECK(after(before, 1, rules) == "0,0,4,4,4,4/8 4,4,4,4,0,4/4 n");
        CHECK(report_of(before, 1, rules).captured == 1);
        CHECK(place_names(report_of(before, 1, rules).taken) == "s2");
    }
}

TEST_CASE("without captures the stones stay") {
    CHECK(after("1,0,4/0 4,5,4/0 s", 1, {.capture = Capture::none}) == "0,1,4/0 4,5,4/0 n");
}

TEST_CASE("which pit faces yours depends on the width of the board") {
    CHECK(after("1,0,0,1/0 1,2,3,4/0 s", 1) == "0,0,0,1/4 1,2,0,4/0 n");
    CHECK(after("1,0,0,0,0,0,0,0,1/0 1,2,3,4,5,6,7,8,9/0 s", 1) == "0,0,0,0,0,0,0,0,1/9 1,2,3,4,5,6,7,0,9/0 n");
}

} // namespace kalah::test
