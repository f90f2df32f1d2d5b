#pragma once

#include <optional>

#include "simulation/chaos/cast.hpp"

namespace kalah::simulation {

/// Nothing once every request is answered, the server owes no move or timeout, and everyone sees what is stored.
[[nodiscard]] std::optional<std::string> disagreement(const Cast& cast, const Ledger& ledger);

/// Throws unless nodes started afresh serve every game of every private room as the ledger has it.
void check_records_after_restart(World& world, const Ledger& ledger);

} // namespace kalah::simulation
