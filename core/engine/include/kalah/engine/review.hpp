#pragma once

#include <optional>
#include <vector>

#include <kalah/core/match.hpp>
#include <kalah/engine/budget.hpp>

namespace kalah::engine {

struct Review {
    struct Position {
        int lead = 0; ///< South's final lead under best play.
        bool proven = false;
        std::optional<Move> best;
    };

    struct Mistake {
        std::size_t index = 0; ///< Into the match's plies.
        Seat seat = Seat::south;
        Move played;
        Move better;
        int cost = 0;
        bool proven = false;
    };

    std::vector<Position> positions; ///< At the start and after each ply.
    std::vector<Mistake> mistakes;   ///< At most three, worst first.
};

/// Whole whenever it is stopped: more time only turns estimates into better ones and into proofs.
[[nodiscard]] Review review(const Match& match, const Budget& budget);

} // namespace kalah::engine
