#pragma once

#include <cstdint>

#include <kalah/core/match.hpp>
#include <kalah/engine/budget.hpp>

namespace kalah::engine {

/// A legal action for the side to move in an unfinished match, at level 1 to 5, even if told to stop at once.
[[nodiscard]] Action choose_action(const Match& match, int level, std::uint64_t seed, const Budget& budget);

/// Whether the computer sitting in `seat` would take a draw now.
[[nodiscard]] bool accepts_draw(const Match& match, Seat seat, int level, const Budget& budget);

} // namespace kalah::engine
