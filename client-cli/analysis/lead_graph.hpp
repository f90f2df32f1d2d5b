#pragma once

#include <kalah/engine/review.hpp>

#include "display/style.hpp"

namespace kalah::cli {

/// South's lead through a game as bars above and below a line, with the mistakes lettered underneath and a key. A game
/// too long for `columns` is thinned out.
[[nodiscard]] std::string draw_lead_graph(const engine::Review& review, std::size_t columns, const Style& style);

} // namespace kalah::cli
