#pragma once

#include <chrono>

#include <kalah/core/clock.hpp>

namespace kalah::cli {

/// Steady time, which setting the computer's date does not move.
using Instant = std::chrono::steady_clock::time_point;

[[nodiscard]] inline Instant instant_now() { return std::chrono::steady_clock::now(); }

[[nodiscard]] inline Millis time_since(Instant then) {
    return std::chrono::duration_cast<Millis>(instant_now() - then);
}

} // namespace kalah::cli
