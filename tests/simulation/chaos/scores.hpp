#pragma once

#include "domain/classes/classroom.hpp"
#include "simulation/chaos/room_entry.hpp"

namespace kalah::simulation {

/// Throws unless every pupil's points, and any tournament's results, are those of the stored games.
void check_scores(const server::Classroom& classroom, const RoomHistories& rooms);

} // namespace kalah::simulation
