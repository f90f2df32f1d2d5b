#pragma once

#include "app/options.hpp"

namespace kalah::server {

/// Runs the server until it is told to stop. Fails only if it cannot start.
[[nodiscard]] Expected<void> serve(Options options);

} // namespace kalah::server
