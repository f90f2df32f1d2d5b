#pragma once

#include <span>

#include "lookahead.hpp"

namespace kalah::engine {

/// What is known so far about one position.
template <GamePosition P>
struct Finding {
    P position;
    std::optional<Move> played; ///< A move to compare with the best.
    Estimate value;
    /// The value of `played`, seen from as far off as `value`, so that the two compare fairly.
    Estimate played_value;
    int depth = 0;
};

/// Estimates each position by looking at most `depth` ahead. Unless the budget ends first, the result is repeatable.
template <GamePosition P>
void estimate_all(std::span<Finding<P>> findings, int depth, const Budget& budget);

/// Improves the findings until all are proven or the budget ends. The last is worked on first, and none may have more
/// stones in play than `start`.
template <GamePosition P>
void prove_all(const P& start, std::span<Finding<P>> findings, const Budget& budget);

} // namespace kalah::engine
