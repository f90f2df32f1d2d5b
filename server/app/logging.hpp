#pragma once

#include <cstdint>

namespace kalah::server {

enum class LogFormat : std::uint8_t { text, json };
enum class LogLevel : std::uint8_t { debug, info, warning, error };

/// Sends spdlog's default logger to standard error, one line for each event whatever its text holds. A thread of its
/// own does the writing, and old lines are dropped if that stalls, so a log that nobody reads stops no game.
class Logging {
public:
    Logging(LogFormat format, LogLevel level);
    Logging(const Logging&) = delete;
    Logging& operator=(const Logging&) = delete;
    /// Writes what is waiting. Nothing may be logged afterwards.
    ~Logging();
};

} // namespace kalah::server
