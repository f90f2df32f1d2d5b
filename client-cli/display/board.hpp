#pragma once

#include <kalah/core/game.hpp>

#include "display/cast.hpp"
#include "display/style.hpp"

namespace kalah::cli {

/// The board from the reader's side, or else south's, with no final line break. In `last`, the pit that was played is
/// in brackets, those that gained a stone have a + and those that were captured an x.
[[nodiscard]] std::string draw_board(const Game& game, const std::optional<MoveReport>& last, const Cast& cast,
                                     const Style& style);

} // namespace kalah::cli
