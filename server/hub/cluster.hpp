#pragma once

#include "hub/services.hpp"

namespace kalah::server {

/// Reloads a venue when another node's notice says that it has changed. Notices get lost, so it also compares every
/// venue in memory with the store about once a second.
void keep_up_with_other_nodes(Services& services);

} // namespace kalah::server
