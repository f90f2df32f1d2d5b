#pragma once

#include <doctest/doctest.h>

#include "simulation/world/client.hpp"

namespace kalah::simulation {

using namespace std::chrono_literals;

/// Runs the rest of a test on one node, and again on three.
inline std::size_t one_node_then_three() {
    std::size_t nodes = 0;
    SUBCASE("on one node") { nodes = 1; }
    SUBCASE("on three nodes") { nodes = 3; }
    return nodes;
}

inline Json clock_of(int initial, int increment = 0) { return {{"initial", initial}, {"increment", increment}}; }

/// Whether a time in milliseconds is this close to the expected one.
inline bool about(const Json& actual_ms, Millis expected, Millis tolerance = 100ms) {
    return std::chrono::abs(Millis{actual_ms.get<std::int64_t>()} - expected) <= tolerance;
}

inline bool is_over(const Json& state) { return state.at("status") == "over"; }

/// Ada (south) and Kofi (north) in a new room, on different nodes if there are several.
struct Table {
    Table(World& in, Json create) : world{in} {
        create["type"] = "create";
        ada.connect(0);
        kofi.connect(world.node_count() - 1);
        const Json joined = ada.call(create);
        room = joined.at("room");
        kofi.call({{"type", "join"}, {"code", joined.at("invite")}});
        ada.await(room, [](const Json& state) { return state.at("status") == "playing"; });
    }

    /// Sends a request about this room at its present step.
    Json act(Client& player, const char* type, Json fields = Json::object()) {
        fields.update({{"type", type}, {"room", room}, {"step", step}});
        return player.request(std::move(fields));
    }

    void play(Client& player, int pit) {
        REQUIRE(act(player, "move", {{"pit", pit}}).at("type") == "ok");
        ++step;
    }

    /// Leaves south to move, with the clocks running.
    void open() {
        play(ada, 1);
        play(kofi, 1);
    }

    void rejoin(Client& player, std::size_t node = 0) const {
        player.connect(node);
        player.call({{"type", "join"}, {"code", room}});
    }

    /// The room as of this moment, as a passer-by sees it.
    [[nodiscard]] Json state(std::size_t node = 0) const {
        Client visitor{world, "Visitor"};
        visitor.connect(node);
        return visitor.call({{"type", "lookup"}, {"code", room}}).at("state");
    }

    World& world;
    Client ada{world, "Ada"};
    Client kofi{world, "Kofi"};
    std::string room;
    int step = 0;
};

} // namespace kalah::simulation
