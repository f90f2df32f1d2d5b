#include <algorithm>
#include <deque>
#include <random>

#include "rogues.hpp"
#include "scenarios.hpp"
#include "sparring.hpp"
#include "table.hpp"

namespace kalah::bench {
namespace {

/// Keeps tables moving to a timetable until `end`, and notes how long each move took to reach the opponent.
class Pacer {
public:
    Pacer(Driver& driver, Clock::duration interval, Clock::time_point end)
        : driver_{driver}, interval_{interval}, end_{end} {}

    void start(Table& table, Clock::time_point first) {
        ++playing_;
        schedule(table, first);
    }

    [[nodiscard]] bool finished() const { return playing_ == 0; }
    [[nodiscard]] const std::vector<Clock::duration>& delays() const { return delays_; }

private:
    void schedule(Table& table, Clock::time_point due) {
        if (std::max(due, Clock::now()) >= end_) {
            --playing_;
            return;
        }
        driver_.at(due, [this, &table, due] {
            table.advance([this, &table, due, is_move = !table.over()] {
                if (is_move) {
                    delays_.push_back(table.delay());
                }
                schedule(table, due + interval_);
            });
        });
    }

    Driver& driver_;
    Clock::duration interval_;
    Clock::time_point end_;
    std::size_t playing_ = 0;
    std::vector<Clock::duration> delays_;
};

} // namespace

Figures play_paced(Servers& servers, const Meter& meter, const Plan& plan) {
    Driver& driver = servers.driver();
    auto tables = seat_tables(servers, plan.games);
    // Games that moved in the order of their making would share the database's pages, as real ones do not.
    std::ranges::shuffle(tables, std::mt19937{tables.size()});
    const auto stage = std::move(seat_tables(servers, 1).front());
    const double cpu_before_arrivals = meter.cpu_microseconds();
    const Audience audience{servers, *stage, plan.spectators};
    const double cpu_before = meter.cpu_microseconds();

    std::vector<std::string> rooms;
    const Clock::duration interval = std::chrono::milliseconds{plan.interval_ms};
    const Clock::duration length = std::chrono::seconds{plan.seconds};
    const auto start = Clock::now() + std::chrono::milliseconds{100};
    Pacer ordinary{driver, interval, start + length};
    for (const auto& table : tables) {
        ordinary.start(*table, start + interval * static_cast<int>(rooms.size()) / static_cast<int>(tables.size()));
        rooms.push_back(table->codes().room);
    }
    Pacer watched{driver, std::chrono::seconds{1}, start + length};
    if (plan.spectators > 0) {
        watched.start(*stage, start);
    }
    const Rogues rogues{servers, rooms, plan.rogues};
    std::deque<Sparring> sparrings;
    while (sparrings.size() < plan.computers) {
        sparrings.emplace_back(servers);
    }

    Figures resident_kib = Figures::array();
    for (int tenth = 1; tenth <= 10; ++tenth) {
        driver.run_for(start + length * tenth / 10 - Clock::now());
        resident_kib.push_back(meter.resident_kib());
    }
    driver.run_until([&] { return ordinary.finished() && watched.finished(); });

    Figures steps = Figures::array();
    for (const auto& table : tables) {
        steps.push_back({{"room", table->codes().room}, {"step", table->step()}});
    }
    int searches = 0;
    for (const Sparring& sparring : sparrings) {
        searches += sparring.searches();
    }
    return {{"moves_per_second", static_cast<double>(ordinary.delays().size()) / plan.seconds},
            {"players", summarise(ordinary.delays())},
            {"watched_players", summarise(watched.delays())},
            {"searches_per_second", static_cast<double>(searches) / plan.seconds},
            {"spectator_messages", audience.messages()},
            {"arrivals_cpu_us", cpu_before - cpu_before_arrivals},
            {"cpu_percent", (meter.cpu_microseconds() - cpu_before) / 1e4 / plan.seconds},
            {"resident_kib", resident_kib},
            {"rogue_visits", rogues.visits()},
            {"confirmed", plan.rogues > 0 ? steps : Figures::array()}};
}

} // namespace kalah::bench
