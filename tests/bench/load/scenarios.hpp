#pragma once

#include "meter.hpp"
#include "player.hpp"

// Each scenario leaves its clients waiting on the driver, so a process runs only one.
namespace kalah::bench {

/// The sizes of a run. Each scenario reads those that it needs.
struct Plan {
    std::size_t games = 500;
    std::size_t total = 5000;
    std::size_t spectators = 0;
    std::size_t rogues = 0;
    std::size_t computers = 0;
    std::size_t moves = 100;
    int interval_ms = 2000;
    int seconds = 20;
};

/// `games` at once as fast as they go, each on new connections, until `total` are over.
[[nodiscard]] Figures play_flat_out(Servers& servers, const Meter& meter, const Plan& plan);

/// The same, but each pair keeps its connections and its room, and goes on by a rematch.
[[nodiscard]] Figures play_on_kept_connections(Servers& servers, const Meter& meter, const Plan& plan);

/// One game of `moves` before `spectators`. A move waits until everyone has seen the last.
[[nodiscard]] Figures play_to_audience(Servers& servers, const Meter& meter, const Plan& plan);

/// `total` connections that do nothing for `seconds`.
[[nodiscard]] Figures sit_idle(Servers& servers, const Meter& meter, const Plan& plan);

/// `games` that each move every `interval_ms`, for `seconds`. Beside them, one game that moves once a second before
/// `spectators`, `computers` games against the computer, and `rogues` of each kind.
[[nodiscard]] Figures play_paced(Servers& servers, const Meter& meter, const Plan& plan);

/// `total` classes of 30 are paired at the same moment.
[[nodiscard]] Figures pair_classes(Servers& servers, const Meter& meter, const Plan& plan);

/// Stores `total` finished games of one move.
[[nodiscard]] Figures fill_database(Servers& servers, const Meter& meter, const Plan& plan);

} // namespace kalah::bench
