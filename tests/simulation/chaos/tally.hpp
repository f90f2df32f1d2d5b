#pragma once

#include <map>
#include <string>

namespace kalah::simulation {

/// How often each thing happened in a run, to show that passing it means something.
using Tally = std::map<std::string, std::size_t>;

} // namespace kalah::simulation
