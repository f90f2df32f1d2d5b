#pragma once

#include "hub/services.hpp"

namespace kalah::server {

/// Starts a search for each of the venue's rooms that waits for the computer. Its answer comes back as a job that
/// applies only if the room has not changed, so two nodes that both search still make one move.
void wake_bots(Services& services, Slot& slot);

} // namespace kalah::server
