#pragma once

#include <array>
#include <random>

#include "player.hpp"

namespace kalah::bench {

/// Two players in one room, who make seeded random moves when told to.
class Table {
public:
    /// Calls `seated` once both can see the game.
    Table(Servers& servers, std::size_t seed, Action seated);
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    ~Table() = default;

    /// Makes a move, or after the end starts a rematch, and calls back once both players have seen the result.
    void advance(Action done);

    [[nodiscard]] const RoomCodes& codes() const { return codes_; }
    [[nodiscard]] int step() const { return awaited_step_; }
    [[nodiscard]] bool over() const { return sight_.legal.empty(); }
    /// From sending the latest move until the opponent had it.
    [[nodiscard]] Clock::duration delay() const { return seen_at_.at(1 - mover_) - sent_at_; }

private:
    void see(std::size_t who, const Sight& sight);

    std::array<std::unique_ptr<Player>, 2> players_;
    std::array<int, 2> seen_steps_{-1, -1};
    std::array<Clock::time_point, 2> seen_at_;
    std::size_t south_ = 0;
    std::size_t mover_ = 0;
    Clock::time_point sent_at_;
    std::minstd_rand random_;
    RoomCodes codes_;
    Sight sight_;
    int awaited_step_ = 0;
    Action done_;
};

[[nodiscard]] std::vector<std::unique_ptr<Table>> seat_tables(Servers& servers, std::size_t count);

/// The spectators of one table.
class Audience {
public:
    /// Returns once all have the state.
    Audience(Servers& servers, const Table& table, std::size_t size);
    Audience(const Audience&) = delete;
    Audience& operator=(const Audience&) = delete;
    ~Audience() = default;

    [[nodiscard]] std::size_t messages() const { return messages_; }
    [[nodiscard]] bool all_saw(int step) const { return newest_step_ >= step && have_newest_ == spectators_.size(); }

private:
    std::vector<std::unique_ptr<Player>> spectators_;
    std::size_t messages_ = 0;
    int newest_step_ = -1;
    std::size_t have_newest_ = 0;
};

} // namespace kalah::bench
