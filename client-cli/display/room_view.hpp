#pragma once

#include <kalah/protocol/state.hpp>

#include "display/cast.hpp"
#include "display/style.hpp"

namespace kalah::cli {

[[nodiscard]] Cast cast_of(const protocol::State& state, std::optional<Seat> you = std::nullopt);

/// What to print when `now` follows `before`: sentences, and the board if it changed. Empty if nothing visible did.
[[nodiscard]] std::string describe_change(const std::optional<protocol::State>& before, const protocol::State& now,
                                          std::optional<Seat> you, const Style& style);

/// The clocks and whose move it is, `age` after the server sent the state.
[[nodiscard]] std::string room_prompt(const protocol::State& state, std::optional<Seat> you, Millis age);

/// "2.5"
[[nodiscard]] std::string points_of(double points);

} // namespace kalah::cli
