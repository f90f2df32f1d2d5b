#pragma once

#include "command.hpp"

namespace kalah::cli {

/// new, join, watch and resume.
[[nodiscard]] std::vector<Command> room_commands();
/// play, replay and perft, which need no server.
[[nodiscard]] std::vector<Command> local_commands();
/// list, history and export.
[[nodiscard]] std::vector<Command> archive_commands();
[[nodiscard]] std::vector<Command> class_commands();
/// solve and review.
[[nodiscard]] std::vector<Command> analysis_commands();

} // namespace kalah::cli
