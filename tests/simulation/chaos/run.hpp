#pragma once

#include "simulation/chaos/tally.hpp"
#include "simulation/world/world.hpp"

namespace kalah::simulation {

/// Plays rooms and a class under faults chosen by the seed, lifts the faults, and demands that everyone agrees with the
/// store. Throws `Violation` otherwise. Odd seeds have one node, and even seeds two or three.
Tally run_chaos(std::uint64_t seed, const StoreFactory& store = make_store<FakeStore>);

} // namespace kalah::simulation
