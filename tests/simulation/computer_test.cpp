#include "simulation/table.hpp"

namespace kalah::simulation {

namespace {

/// Plays a first move after which the computer has exactly one move, and so one commit, to make.
std::string await_computer(Client& ada) {
    ada.connect();
    std::string room = ada.call({{"type", "create"}, {"bot", 1}, {"position", "1,1,9/0 1,0,0/0 s"}}).at("room");
    ada.call({{"type", "move"}, {"room", room}, {"step", 0}, {"pit", 1}});
    return room;
}

} // namespace

TEST_CASE("the computer moves exactly once, however many nodes follow the game") {
    World world{{3}};
    Client ada{world, "Ada"};
    const std::string room = await_computer(ada);
    int commits = 0;
    world.on_stored = [&commits](const server::Commit&) { ++commits; };
    std::deque<Client> watchers;
    for (const std::size_t node : {1U, 2U}) {
        watchers.emplace_back(world, "Watcher").connect(node);
        watchers.back().send({{"type", "watch"}, {"room", room}});
    }
    world.run_for(30s);
    CHECK(commits == 1);
    CHECK(watchers.back().view(room).at("moves") == "1 1");
}

TEST_CASE("the computer still moves when its node dies and nobody is connected") {
    World world{{one_node_then_three()}};
    Client ada{world, "Ada"};
    const std::string room = await_computer(ada);
    world.crash(0);
    int commits = 0;
    world.on_stored = [&commits](const server::Commit&) { ++commits; };
    if (world.node_count() == 1) {
        world.start_all();
    }
    world.run_for(30s);
    CHECK(commits == 1);
    ada.connect(world.node_count() - 1);
    CHECK(ada.call({{"type", "lookup"}, {"code", room}})["state"]["moves"] == "1 1");
}

TEST_CASE("the computer's move waits out a full pool or an outage") {
    World world;
    Client ada{world, "Ada"};
    bool outage = false;
    SUBCASE("a full pool") { world.faults.pool_full = 100; }
    SUBCASE("an outage") { outage = true; }
    const std::string room = await_computer(ada);
    world.faults.outage = outage;
    world.run_for(10s);
    world.faults = {};
    CHECK(ada.await(room, [](const Json& state) { return state.at("step") > 1; })["moves"] == "1 1");
}

TEST_CASE("the computer's move is not put off by changes that leave the position alone") {
    World world;
    Client ada{world, "Ada"};
    const std::string room = await_computer(ada);
    for (int request = 0; request < 10; ++request) {
        ada.call({{"type", "seat_link"}, {"room", room}});
        world.run_for(300ms);
    }
    CHECK(ada.view(room).at("moves") == "1 1");
}

} // namespace kalah::simulation
