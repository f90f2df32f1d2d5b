#include "simulation/table.hpp"

namespace kalah::simulation {

TEST_CASE("clocks start once both players have moved") {
    World world{{one_node_then_three()}};
    Table table{world, {{"clock", clock_of(10, 5)}}};
    world.run_for(30s);
    table.play(table.ada, 1);
    world.run_for(30s);
    CHECK(table.state()["clock"]["running"] == nullptr);
    table.play(table.kofi, 1);
    world.run_for(4s);
    const Json clock = table.state().at("clock");
    CHECK(clock.at("running") == "south");
    CHECK(about(clock.at("south_ms"), 6s));
    CHECK(clock.at("north_ms") == 10'000);
}

TEST_CASE("the increment is added once a turn, and each move is credited for delay") {
    World world{{one_node_then_three()}};
    Table table{world, {{"clock", clock_of(60, 5)}}};
    table.open();
    world.run_for(10s);
    table.play(table.ada, 2);
    REQUIRE(table.ada.view(table.room).at("turn") == "south");
    CHECK(about(table.ada.view(table.room).at("clock").at("south_ms"), 50150ms));
    world.run_for(10s);
    table.play(table.ada, 3);
    CHECK(about(table.state()["clock"]["south_ms"], 45300ms));
}

TEST_CASE("a move within the credit is in time, and a later one is not") {
    World world;
    Table table{world, {{"clock", clock_of(5)}}};
    table.open();
    world.run_for(5050ms);
    table.play(table.ada, 3);
    world.run_for(5250ms);
    CHECK(table.act(table.kofi, "move", {{"pit", 3}})["code"] == "not_playing");
    CHECK(table.state()["result"] == Json{{"winner", "south"}, {"reason", "time"}});
}

TEST_CASE("both players are told when a flag falls, once") {
    World world{{one_node_then_three()}};
    Table table{world, {{"clock", clock_of(5)}}};
    table.open();
    const int seq = table.state().at("seq");
    world.run_for(5s);
    CHECK_FALSE(is_over(table.ada.view(table.room)));
    CHECK(table.ada.await(table.room, is_over, 400ms)["clock"]["south_ms"] == 0);
    CHECK(table.kofi.await(table.room, is_over, 400ms)["result"]["winner"] == "north");
    world.run_for(10s);
    CHECK(table.state()["seq"] == seq + 1);
}

TEST_CASE("a game ends on time with nobody connected, even if the node that started the clock has died") {
    World world{{one_node_then_three()}};
    Table table{world, {{"clock", clock_of(30)}}};
    table.open();
    table.ada.disconnect();
    table.kofi.disconnect();
    world.run_for(1s);
    for (std::size_t node = 0; node < world.node_count(); ++node) {
        world.crash(node);
    }
    world.start_all();
    int commits = 0;
    world.on_stored = [&commits](const server::Commit&) { ++commits; };
    world.run_for(27s);
    CHECK(commits == 0);
    world.run_for(5s);
    CHECK(commits == 1);
    CHECK(table.state()["result"] == Json{{"winner", "north"}, {"reason", "time"}});
}

TEST_CASE("an hour with no server is charged to nobody") {
    World world{{one_node_then_three()}};
    Table table{world, {{"clock", clock_of(60)}}};
    table.open();
    world.run_for(20s);
    for (std::size_t node = 0; node < world.node_count(); ++node) {
        world.crash(node);
    }
    world.run_for(1h);
    world.start_all();
    const Json clock = table.state().at("clock");
    CHECK(about(clock.at("south_ms"), 40s, 2s));
    CHECK(clock.at("north_ms") == 60'000);
}

TEST_CASE("while the database is away, requests are refused, nothing is charged, and play then resumes") {
    World world{{one_node_then_three()}};
    Table table{world, {{"clock", clock_of(30)}}};
    table.open();
    world.run_for(10s);
    const Json before = table.kofi.view(table.room);
    world.faults.outage = true;
    CHECK(table.act(table.ada, "move", {{"pit", 3}})["code"] == "unavailable");
    world.run_for(90s);
    CHECK(world.get({.path = "/readyz"}).status == 503);
    CHECK(table.kofi.view(table.room).at("seq") == before.at("seq"));

    world.faults.outage = false;
    world.run_for(1s);
    CHECK(world.get({.path = "/readyz"}).status == 200);
    CHECK(table.state()["seq"] == before.at("seq"));
    table.play(table.ada, 3);
    const Json after = table.kofi.await(table.room, [](const Json& state) { return state.at("step") == 3; });
    CHECK(about(after.at("clock").at("south_ms"), 19s, 2s));
}

TEST_CASE("after an outage, players are sent clocks that their displays can trust again") {
    World world{{one_node_then_three()}};
    Table table{world, {{"clock", clock_of(30)}}};
    table.open();
    world.faults.outage = true;
    world.run_for(60s);
    const std::size_t states = table.ada.states_received();
    world.faults.outage = false;
    world.run_for(2s);
    CHECK(table.ada.states_received() > states);
}

TEST_CASE("a frozen node does not stop the clock, and ends no game on what it knew before") {
    World world{{3}};
    Table table{world, {{"clock", clock_of(8, 30)}}};
    table.open();
    world.run_for(1s);
    world.faults.notice_lost = 100;
    world.freeze(2, 10s);
    world.run_for(4s);
    table.play(table.ada, 3);
    const Json seen = table.kofi.await(table.room, [](const Json& state) { return state.at("step") == 3; });
    CHECK(seen.at("status") == "playing");
    CHECK(about(seen.at("clock").at("south_ms"), 33150ms));
}

TEST_CASE("a takeback sets both clocks back to when that position arose") {
    World world{{one_node_then_three()}};
    Table table{world, {{"clock", clock_of(60, 5)}}};
    table.open();
    world.run_for(10s);
    table.play(table.ada, 2);
    world.run_for(7s);
    table.play(table.ada, 3);
    world.run_for(20s);
    table.play(table.kofi, 3);
    world.run_for(3s);
    table.act(table.ada, "offer", {{"what", "takeback"}});
    table.act(table.kofi, "answer", {{"what", "takeback"}, {"accept", true}});
    const Json state = table.kofi.view(table.room);
    CHECK(state.at("moves") == "1 1 2");
    CHECK(state.at("clock").at("running") == "south");
    CHECK(about(state.at("clock").at("south_ms"), 50150ms));
    CHECK(state.at("clock").at("north_ms") == 60'000);
}

TEST_CASE("a move is not charged for waiting behind the opponent's requests") {
    World world;
    Table table{world, {{"clock", clock_of(5)}}};
    table.open();
    std::deque<Client> windows;
    while (windows.size() < 400) {
        windows.emplace_back(world, "Kofi").share_token_of(table.kofi);
        windows.back().connect();
    }
    world.run_for(4900ms);
    for (Client& window : windows) {
        window.send({{"type", "seat_link"}, {"room", table.room}});
    }
    world.run_for(10ms);
    const auto sent = world.timeline.now();
    table.play(table.ada, 3);
    REQUIRE(world.timeline.now() - sent > 500ms);
    CHECK(about(table.ada.view(table.room).at("clock").at("south_ms"), 240ms));
}

} // namespace kalah::simulation
