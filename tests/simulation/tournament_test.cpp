#include "simulation/table.hpp"

namespace kalah::simulation {
namespace {

/// An organiser and four players in a Swiss that runs by itself. South wins each game with its only move.
struct ClubNight {
    explicit ClubNight(World& in, const Json& clock = false) : world{in} {
        organiser.connect(0);
        const Json created = organiser.call(
            {{"type", "class_create"}, {"title", "Club"}, {"position", "0,0,0,0,0,1/25 1,0,2,0,1,0/18 s"}});
        id = created.at("class");
        for (std::size_t i = 0; i < players.size(); ++i) {
            players.at(i).connect((i + 1) % world.node_count());
            players.at(i).call({{"type", "class_join"}, {"code", created.at("code")}});
        }
        world.run_for(1s);
        organiser.call(
            {{"type", "class_tournament"}, {"class", id}, {"format", "swiss"}, {"auto", true}, {"clock", clock}});
        world.run_for(1s);
    }

    [[nodiscard]] Json game(std::size_t index) const { return organiser.view(id).at("games").at(index).at("state"); }
    Client& south_in(const Json& state) {
        return players.at(state.at("players").at("south").at("id").get<std::size_t>() - 1);
    }
    void win(const Json& state) {
        south_in(state).call({{"type", "move"}, {"room", state.at("room")}, {"step", 0}, {"pit", 6}});
    }
    void rejoin(Client& client) const {
        client.connect(0);
        client.call({{"type", "class_join"}, {"code", id}});
    }

    World& world;
    Client organiser{world, "Organiser"};
    std::array<Client, 4> players{{{world, "Ada"}, {world, "Kofi"}, {world, "Mei"}, {world, "Ben"}}};
    std::string id;
};

} // namespace

TEST_CASE("a no-show loses after a minute, sits out, and plays again on their return") {
    World world{{one_node_then_three()}};
    ClubNight night{world};
    const Json missed = night.game(0);
    Client& absent = night.south_in(missed);
    absent.disconnect();
    night.win(night.game(1));
    world.run_for(58s);
    CHECK(night.game(0).at("result").is_null());
    world.run_for(4s);
    CHECK(night.game(0).at("result") == Json{{"winner", "north"}, {"reason", "abandoned"}});

    world.run_for(6s);
    REQUIRE(night.organiser.view(night.id).at("tournament").at("round") == 2);
    REQUIRE(night.organiser.view(night.id).at("games").size() == 1);
    night.rejoin(absent);
    night.win(night.game(0));
    world.run_for(7s);
    CHECK(night.organiser.view(night.id).at("games").size() == 2);
}

TEST_CASE("a player who never makes the first move of a clocked game loses it after a minute") {
    World world{{one_node_then_three()}};
    ClubNight night{world, clock_of(300)};
    world.run_for(57s);
    CHECK(night.game(0).at("result").is_null());
    world.run_for(4s);
    CHECK(night.game(0).at("result") == Json{{"winner", "north"}, {"reason", "abandoned"}});
}

TEST_CASE("a long outage forfeits nobody, even if the players come back one by one") {
    World world{{one_node_then_three()}};
    ClubNight night{world};
    for (std::size_t node = 0; node < world.node_count(); ++node) {
        world.crash(node);
    }
    world.run_for(5min);
    world.start_all();
    night.rejoin(night.organiser);
    world.run_for(5min);
    for (Client& player : night.players) {
        night.rejoin(player);
        world.run_for(15s);
    }
    CHECK(night.game(0).at("result").is_null());
    CHECK(night.game(1).at("result").is_null());
}

TEST_CASE("merging two players of a finished tournament gives no win to whoever lost to them") {
    World world;
    ClubNight night{world};
    const Json first_table = night.game(0).at("players");
    const Json second_table = night.game(1).at("players");
    night.win(night.game(0));
    night.win(night.game(1));
    night.organiser.call({{"type", "class_tournament_end"}, {"class", night.id}});
    night.organiser.call({{"type", "class_merge"},
                          {"class", night.id},
                          {"pupil", first_table.at("south").at("id")},
                          {"into", second_table.at("north").at("id")}});
    const Json& standings = night.organiser.view(night.id).at("tournament").at("standings");
    REQUIRE(standings.size() == 3);
    for (const Json& row : standings) {
        CHECK(row.at("points") == (row.at("id") == second_table.at("south").at("id") ? 1 : 0));
    }
}

} // namespace kalah::simulation
