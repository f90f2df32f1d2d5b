#pragma once

#include <algorithm>

#include <kalah/core/match.hpp>

namespace kalah::engine {

/// How many of the plies so far belong to a first turn of south's that north may answer with a swap.
[[nodiscard]] inline std::size_t plies_before_swap_offer(const Match& match) {
    const auto& plies = match.plies();
    const auto reply = std::ranges::find(plies, Seat::north, &Ply::seat);
    return match.setup().rules.pie ? static_cast<std::size_t>(reply - plies.begin()) : 0;
}

/// Whether south is still in that first turn.
[[nodiscard]] inline bool swap_offer_is_ahead(const Match& match) {
    return match.setup().rules.pie && match.game().turn() == Seat::south &&
           plies_before_swap_offer(match) == match.plies().size();
}

} // namespace kalah::engine
