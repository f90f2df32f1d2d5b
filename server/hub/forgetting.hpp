#pragma once

#include "hub/services.hpp"

namespace kalah::server {

/// Deletes rooms and classes that have gone unused for their retention time, a few at a time, from now on.
void start_forgetting(Services& services);

} // namespace kalah::server
