#pragma once

#include <memory>
#include <vector>

#include "simulation/chaos/person.hpp"

namespace kalah::simulation {

using Cast = std::vector<std::unique_ptr<Person>>;

/// Someone who makes a room with random rules, their friend or the computer, and a spectator.
void add_friends(Cast& cast, World& world, Ledger& ledger);

/// A teacher and three to five pupils. Half of the teachers have a class list, which may name a pupil with no device.
void add_class(Cast& cast, World& world, Ledger& ledger);

} // namespace kalah::simulation
