#pragma once

#include <functional>
#include <map>
#include <string>
#include <unordered_map>

#include <nlohmann/json.hpp>

#include "simulation/world/random.hpp"
#include "simulation/world/timeline.hpp"
#include "support/memory_database.hpp"

namespace kalah::simulation {

using Json = nlohmann::json;

/// What goes wrong. Chances are in percent, and may be changed at any moment.
struct Faults {
    bool outage = false;  ///< The database answers nobody.
    int store_fails = 0;  ///< A failed commit may still land.
    int store_stalls = 0; ///< For up to two seconds.
    int notice_lost = 0;
    int work_fails = 0;       ///< An offloaded task throws, or finds its lane full.
    Millis deep_moves_wait{}; ///< How long a deep search waits behind others.
    Millis network_delay{1};  ///< The most, each way.
};

/// What the nodes and clients of one simulation share.
struct Environment {
    Environment(std::uint64_t seed, bool several_nodes) : random{seed}, shared{several_nodes} {}

    Random random;
    bool shared;
    Timeline timeline;
    Faults faults;
    server::MemoryTables tables;
    WallTime wall_origin{std::chrono::sys_days{std::chrono::year{2030} / 1 / 1}};
    std::map<ProcessId, std::function<void(const server::Notice&)>> listeners;
    /// Every frame that a hub has sent, parsed. Most go to several people, and parsing is most of a run's work.
    std::unordered_map<std::string, Json> messages;

    /// Called at the instant that a commit becomes durable.
    std::function<void(const server::Commit&)> on_stored = [](const server::Commit&) {};
    /// Called at the instant that a hub lets go of a message, whether or not it arrives.
    std::function<void(const Json&)> on_sent = [](const Json&) {};
};

} // namespace kalah::simulation
