#pragma once

#include "simulation/world/environment.hpp"

// Small boards and short clocks, so that games end in every way within one run.
namespace kalah::simulation {

/// The `rules` of a request, and sometimes its `position` and `clock`.
[[nodiscard]] Json random_game(Random& random);

/// A `class_tournament` request, without its class. Most have tiny games, so that some reach their podium.
[[nodiscard]] Json random_tournament(Random& random);

} // namespace kalah::simulation
