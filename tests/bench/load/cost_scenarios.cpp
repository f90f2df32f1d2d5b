#include <algorithm>

#include <boost/asio/post.hpp>

#include "scenarios.hpp"
#include "table.hpp"

namespace kalah::bench {
namespace {

void play_out(Table& table, const Action& over) {
    if (table.over()) {
        over();
    } else {
        table.advance([&table, over] { play_out(table, over); });
    }
}

/// Times what `play` does, which gives the number of moves that it made.
Figures cost_of_moves(const Meter& meter, const std::function<int()>& play) {
    const double cpu_before = meter.cpu_microseconds();
    const std::size_t bytes_before = Wire::bytes_received();
    const auto start = Clock::now();
    const double moves = play();
    const double milliseconds = in_milliseconds(Clock::now() - start);
    return {{"moves", moves},
            {"moves_per_second", moves * 1000 / milliseconds},
            {"cpu_us_per_move", (meter.cpu_microseconds() - cpu_before) / moves},
            {"bytes_per_move", static_cast<double>(Wire::bytes_received() - bytes_before) / moves},
            {"resident_kib", meter.resident_kib()}};
}

} // namespace

Figures play_flat_out(Servers& servers, const Meter& meter, const Plan& plan) {
    std::vector<std::unique_ptr<Table>> tables(plan.total);
    int moves = 0;
    const auto play_game = [&](std::size_t number, const Action& done) {
        auto& table = tables.at(number);
        const auto clear_away = [&moves, &table, done] {
            moves += table->step();
            table.reset();
            done();
        };
        table = std::make_unique<Table>(servers, number, [&servers, &table, clear_away] {
            play_out(*table, [&servers, clear_away] { boost::asio::post(servers.driver().io(), clear_away); });
        });
    };
    return cost_of_moves(meter, [&] {
        servers.driver().run_jobs(plan.total, plan.games, play_game);
        return moves;
    });
}

Figures play_on_kept_connections(Servers& servers, const Meter& meter, const Plan& plan) {
    const auto tables = seat_tables(servers, plan.games);
    std::vector<Table*> free_tables;
    std::ranges::transform(tables, std::back_inserter(free_tables), [](const auto& table) { return table.get(); });
    int moves = 0;
    const auto play_game = [&](std::size_t /*number*/, const Action& done) {
        Table* const table = free_tables.back();
        free_tables.pop_back();
        const auto play = [&moves, &free_tables, table, done] {
            play_out(*table, [&moves, &free_tables, table, done, first_step = table->step()] {
                moves += table->step() - first_step;
                free_tables.push_back(table);
                done();
            });
        };
        table->over() ? table->advance(play) : play();
    };
    return cost_of_moves(meter, [&] {
        servers.driver().run_jobs(plan.total, plan.games, play_game);
        return moves;
    });
}

Figures play_to_audience(Servers& servers, const Meter& meter, const Plan& plan) {
    const auto table = std::move(seat_tables(servers, 1).front());
    const Audience audience{servers, *table, plan.spectators};
    const auto play = [&](std::size_t moves) {
        for (std::size_t move = 0; move < moves; ++move) {
            bool made = false;
            table->advance([&] { made = true; });
            servers.driver().run_until([&] { return made && audience.all_saw(table->step()); });
        }
    };
    play(plan.moves / 4); // Lets a compiler in the server warm up.
    const double cpu_before = meter.cpu_microseconds();
    const std::size_t messages_before = audience.messages();
    play(plan.moves);
    const auto messages = static_cast<double>(audience.messages() - messages_before);
    return {{"messages", messages}, {"cpu_us_per_message", (meter.cpu_microseconds() - cpu_before) / messages}};
}

Figures sit_idle(Servers& servers, const Meter& meter, const Plan& plan) {
    const double memory_before = meter.resident_kib();
    std::vector<std::unique_ptr<Player>> idlers;
    servers.driver().run_jobs(plan.total, arrivals_at_once, [&](std::size_t /*number*/, Action done) {
        idlers.emplace_back(servers.new_player())->idle(std::move(done));
    });
    // Long enough for every connection to have been pinged once, as in a server that has run for a while.
    servers.driver().run_for(std::chrono::seconds{plan.seconds} / 2);
    const double cpu_before = meter.cpu_microseconds();
    servers.driver().run_for(std::chrono::seconds{plan.seconds});
    return {{"kib_per_connection", (meter.resident_kib() - memory_before) / static_cast<double>(plan.total)},
            {"cpu_percent", (meter.cpu_microseconds() - cpu_before) / 1e4 / plan.seconds}};
}

} // namespace kalah::bench
