#pragma once

#include "command.hpp"

namespace kalah::cli {

void run_play(const Arguments& arguments);
void run_replay(const Arguments& arguments);

/// The next line of standard input, trimmed, or nothing at its end. A terminal is shown the prompt.
[[nodiscard]] std::optional<std::string> ask(const std::string& prompt);

} // namespace kalah::cli
