#pragma once

#include "hub/services.hpp"

// What the server does unasked: beats, flag falls, overdue computer moves, free play, keeping up with other nodes, and
// forgetting. Each change goes through a job, like a request's, so it happens once however many nodes try.
namespace kalah::server {

/// Calls back after the first beat.
void start_chores(Services& services, std::function<void()> started);

/// After this node has changed a venue: sets off whatever that change calls for.
void plan_follow_ups(Services& services, Slot& slot);
void note_free_play(Services& services, const Slot& slot);

} // namespace kalah::server
