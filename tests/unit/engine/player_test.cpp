#include <set>

#include <kalah/engine/player.hpp>

#include "fixtures.hpp"

namespace kalah::engine::test {
namespace {

/// The final lead of whoever began as south, once both have played perfectly with the swap on offer.
int first_players_lead(Minimax& minimax, const Kalah& board) {
    if (board.turn != Seat::south) {
        const int lead = minimax.lead(board, Seat::south);
        return board.turn ? -std::abs(lead) : lead;
    }
    int best = -max_stones;
    for (const Move move : board.legal_moves()) {
        best = std::max(best, first_players_lead(minimax, board.after(move)));
    }
    return best;
}

} // namespace

TEST_CASE("every level plays legally to the end, even when told to stop at once") {
    std::vector<RuleChoices> games = every_house_rule();
    games.insert(games.end(),
                 {{.game = GameKind::lily}, {.pits = 1, .stones = 12}, {.pits = 9, .stones = 9, .pie = true}});
    for (std::size_t game = 0; game < games.size(); ++game) {
        Match match = match_of(games[game]);
        while (match.game().turn()) {
            const int level = 1 + static_cast<int>((game + match.plies().size()) % 5);
            REQUIRE(match.play(choose_action(match, level, game, budget_of(0))));
        }
    }
}

TEST_CASE("a seed repeats the weaker levels' choices, and other seeds vary them") {
    const Match match = match_of({}, "2 3");
    for (int level = 1; level <= 4; ++level) {
        CHECK(choose_action(match, level, 7, {}) == choose_action(match, level, 7, {}));
    }
    std::set<std::string> choices;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        choices.insert(to_string(choose_action(match_of({}), 1, seed, {})));
    }
    CHECK(choices.size() >= 4);
}

TEST_CASE("level 5 plays a best move under every house rule") {
    std::mt19937 random{4};
    for (RuleChoices rules : every_house_rule()) {
        rules.pits = 3;
        rules.stones = 3;
        Minimax minimax;
        for (Match match = match_of(rules); match.game().turn();
             match = played_at_random(match, random, match.plies().size() + 1)) {
            INFO(match.game().notation());
            const std::vector<Move> best = minimax.best_moves(board_of(match));
            CHECK(std::ranges::count(best, std::get<Move>(choose_action(match, 5, 0, {}))) == 1);
        }
    }
}

TEST_CASE("level 5 gets the exact value of a game with the pie rule, from either side") {
    Minimax minimax;
    for (int stones = 1; stones <= 3; ++stones) {
        Match match = match_of({.pits = 3, .stones = stones, .pie = true});
        const int expected = first_players_lead(minimax, board_of(match));
        while (match.game().turn()) {
            REQUIRE(match.play(choose_action(match, 5, 0, {})));
        }
        CHECK(minimax.lead(board_of(match), match.swapped() ? Seat::north : Seat::south) == expected);
    }
}

TEST_CASE("the computer swaps after a strong first turn and not after a weak one") {
    for (int level = 2; level <= 5; ++level) {
        CHECK(choose_action(match_of({.pie = true}, "3-6"), level, 0, budget_of(10)) == Action{Swap{}});
        CHECK(choose_action(match_of({.pie = true}, "1"), level, 0, budget_of(10)) != Action{Swap{}});
    }
}

TEST_CASE("the computer takes a draw when behind, and not when ahead or at the start") {
    const Match south_ahead = match_of({.position = "1,2,0,1,0,1/25 1,0,2,0,1,1/13 s"});
    for (int level = 1; level <= 5; ++level) {
        CHECK(accepts_draw(south_ahead, Seat::north, level, {}));
        CHECK_FALSE(accepts_draw(south_ahead, Seat::south, level, {}));
        CHECK_FALSE(accepts_draw(match_of({.game = GameKind::lily}), Seat::north, level, budget_of(2)));
    }
}

} // namespace kalah::engine::test
