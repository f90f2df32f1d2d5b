#include <kalah/core/clock.hpp>

#include "unit/checks.hpp"

namespace kalah::test {

using namespace std::chrono_literals;

namespace {

constexpr ServiceTime clock_started{1000s};

Clock south_thinking() {
    Clock clock = Clock::start({60s, 5s});
    clock.running = {Seat::south, clock_started};
    return clock;
}

} // namespace

TEST_CASE("a time control has limits") {
    CHECK(must(make_time_control(1, 0)) == TimeControl{1s, 0s});
    CHECK(must(make_time_control(10800, 180)) == TimeControl{3h, 3min});
    CHECK(refusal(make_time_control(0, 0)) == doctest::Contains("1 to 10800"));
    CHECK(refusal(make_time_control(10801, 0)) == doctest::Contains("1 to 10800"));
    CHECK(refusal(make_time_control(60, -1)) == doctest::Contains("0 to 180"));
    CHECK(refusal(make_time_control(60, 181)) == doctest::Contains("0 to 180"));
}

TEST_CASE("a clock that has not started charges nobody and adds no increment") {
    const Clock clock = Clock::start({60s, 5s});
    CHECK(clock.remaining(clock_started) == BySeat<Millis>{60s, 60s});
    CHECK_FALSE(clock.deadline());
    CHECK(clock.punched(clock_started, true) == clock);
}

TEST_CASE("only the running side loses time, down to zero") {
    CHECK(south_thinking().remaining(clock_started + 10s) == BySeat<Millis>{50s, 60s});
    CHECK(south_thinking().remaining(clock_started + 1h) == BySeat<Millis>{0s, 60s});
}

TEST_CASE("time that steps back gives nobody any") {
    CHECK(south_thinking().remaining(clock_started - 1s) == BySeat<Millis>{60s, 60s});
}

TEST_CASE("the flag falls only after the display has reached zero") {
    CHECK(south_thinking().deadline() == clock_started + 60s + 150ms);
}

TEST_CASE("a move is credited for network delay, but never more than it took") {
    CHECK(south_thinking().punched(clock_started + 10s, false).banked == BySeat<Millis>{50150ms, 60s});
    CHECK(south_thinking().punched(clock_started + 20ms, false).banked == BySeat<Millis>{60s, 60s});
}

TEST_CASE("the move that ends a turn earns the increment") {
    const Clock clock = south_thinking().punched(clock_started + 10s, true);
    CHECK(clock.banked == BySeat<Millis>{55150ms, 60s});
    CHECK_FALSE(clock.running);
}

TEST_CASE("stopping a clock gives neither credit nor increment") {
    CHECK(south_thinking().stopped(clock_started + 10s).remaining(clock_started + 1h) == BySeat<Millis>{50s, 60s});
}

} // namespace kalah::test
