#pragma once

#include <set>

#include "domain/classes/classroom.hpp"
#include "simulation/chaos/tally.hpp"

namespace kalah::simulation {

/// Counts the kinds of game and tournament that reach the store, each of them once.
class Coverage {
public:
    Coverage(Tally& tally, WallTime first_day) : tally_{tally}, first_day_{first_day} {}

    void note(const server::Room& room);
    void note(const server::Tournament& tournament);

private:
    void count_once(const std::string& what, const std::string& which);

    Tally& tally_;
    WallTime first_day_;
    std::set<std::pair<std::string, std::string>> counted_;
};

} // namespace kalah::simulation
