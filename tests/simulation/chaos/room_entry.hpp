#pragma once

#include <map>
#include <string>

#include "domain/rooms/room.hpp"
#include "simulation/world/environment.hpp"

namespace kalah::simulation {

/// The rules that make one game another: those that release 1 did not know, and the game itself.
struct Variant {
    std::string game;
    std::string sowing;
    std::string ending;

    auto operator<=>(const Variant&) const = default;
};

/// Reads the `rules` of a request, a state or a record.
[[nodiscard]] Variant variant_in(const Json& rules);

/// What a stored room held at one `seq`.
struct RoomEntry {
    std::int64_t step = 0;
    std::string game;
    Variant variant;
    std::string moves;
    std::vector<std::string> actions;
    BySeat<int> stores;
    BySeat<std::optional<int>> members;
    Json result;
    std::optional<Result> scored_result; ///< A game that was called off has none.
    Json offer;
    bool computer_to_move = false;
    bool against_computer = false;
    bool in_class = false;

    bool operator==(const RoomEntry&) const = default;
};

[[nodiscard]] RoomEntry entry_for(const server::Room& room);

/// By `seq`.
using RoomHistory = std::map<std::int64_t, RoomEntry>;
/// By room code.
using RoomHistories = std::map<std::string, RoomHistory>;

[[nodiscard]] inline const RoomEntry& latest_in(const RoomHistory& history) { return history.rbegin()->second; }

} // namespace kalah::simulation
