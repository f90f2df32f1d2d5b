#include <kalah/engine/player.hpp>

#include <random>

#include "lookahead.hpp"

namespace kalah::engine {
namespace {

template <GamePosition P>
Estimate deepen(const P& position, int level, const Budget& budget) {
    Lookahead<P> lookahead{std::size_t{1} << 20U};
    Meter meter{budget};
    Estimate best;
    const int deepest = level >= 5 ? Lookahead<P>::max_depth : 3 * level - 2;
    for (int depth = 1; depth <= deepest && !best.proven && !meter.stopped(); ++depth) {
        best = lookahead.estimate(position, depth, meter).value_or(best);
    }
    return best;
}

Estimate assess(const Match& match, int level, const Budget& budget) {
    return std::visit([&](const auto& position) { return deepen(position, level, budget); }, match.game().position());
}

} // namespace

Action choose_action(const Match& match, int level, std::uint64_t seed, const Budget& budget) {
    std::mt19937_64 random{seed + match.plies().size()};
    const std::vector<Move> moves = match.game().legal_moves();
    const Estimate estimate = assess(match, level, budget);
    if (match.can_swap() && estimate.score > 0) {
        return Swap{};
    }
    return level == 1 && random() % 2 == 0 ? moves[random() % moves.size()] : estimate.best.value_or(moves.front());
}

bool accepts_draw(const Match& match, Seat seat, int level, const Budget& budget) {
    const int score = assess(match, level, budget).score;
    return (seat == Seat::south ? score : -score) <= 0;
}

} // namespace kalah::engine
