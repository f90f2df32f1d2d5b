#include <kalah/engine/review.hpp>

#include "fixtures.hpp"

namespace kalah::engine::test {
namespace {

void check_is_coherent(const Review& found, const Match& match) {
    REQUIRE(found.positions.size() == match.plies().size() + 1);
    CHECK(found.positions.back().proven);
    CHECK(found.positions.back().lead == match.game().stores().south - match.game().stores().north);
    CHECK(found.mistakes.size() <= 3);
    CHECK(std::ranges::is_sorted(found.mistakes, std::greater{}, &Review::Mistake::cost));
    for (const Review::Mistake& mistake : found.mistakes) {
        const Review::Position& before = found.positions[mistake.index];
        const Review::Position& after = found.positions[mistake.index + 1];
        CHECK(match.plies()[mistake.index] == Ply{mistake.seat, mistake.played});
        CHECK(mistake.better != mistake.played);
        CHECK(match.rewound_to(mistake.index).play(mistake.better));
        CHECK(mistake.cost > 0);
        CHECK(mistake.cost <= (before.lead - after.lead) * (mistake.seat == Seat::south ? 1 : -1));
        CHECK(mistake.proven == (before.proven && after.proven));
    }
}

} // namespace

TEST_CASE("a review of a small game is exact under every house rule") {
    std::mt19937 random{5};
    for (RuleChoices rules : every_house_rule()) {
        rules.pits = 3;
        rules.stones = 3;
        const Match match = played_at_random(match_of(rules), random);
        const Review found = review(match, {});
        check_is_coherent(found, match);
        Minimax minimax;
        int worst = 0;
        for (std::size_t ply = 0; ply < match.plies().size(); ++ply) {
            CHECK(found.positions[ply].proven);
            CHECK(found.positions[ply].lead == minimax.lead(board_of(match.rewound_to(ply)), Seat::south));
            worst = std::max(worst, std::abs(found.positions[ply].lead - found.positions[ply + 1].lead));
        }
        CHECK((found.mistakes.empty() ? 0 : found.mistakes.front().cost) == worst);
    }
}

TEST_CASE("a review is whole whenever it is stopped, and calls an opening an estimate") {
    std::mt19937 random{6};
    for (const GameKind game : {GameKind::kalah, GameKind::lily}) {
        const Match match = played_at_random(match_of({.game = game}), random);
        for (const int polls : {0, 30}) {
            const Review found = review(match, budget_of(polls));
            check_is_coherent(found, match);
            CHECK_FALSE(found.positions.front().proven);
            CHECK(found.positions.front().best);
            CHECK_FALSE(found.mistakes.empty());
        }
    }
}

TEST_CASE("a review passes over a swap, and does not blame the turn before it") {
    std::mt19937 random{7};
    const Match match = played_at_random(match_of({.stones = 2, .pie = true}, "1 swap"), random);
    const Review found = review(match, {});
    check_is_coherent(found, match);
    CHECK(found.positions[0].lead > found.positions[1].lead);
    CHECK(found.positions[1].lead == found.positions[2].lead);
    CHECK(std::ranges::none_of(found.mistakes, [](const Review::Mistake& mistake) { return mistake.index < 2; }));
}

} // namespace kalah::engine::test
