#pragma once

#include "simulation/chaos/person.hpp"

namespace kalah::simulation {

/// Pairs, pauses, removes, readmits and holds tournaments. With a class list, she also lets pupils pick their names,
/// enters results from real boards, merges, erases and marks away, and usually holds a second lesson a week later.
class Teacher final : public Person {
public:
    /// With no `list`, pupils type their names.
    Teacher(World& world, Ledger& ledger, std::vector<std::string> list);

    [[nodiscard]] bool has_list() const { return !list_.empty(); }
    [[nodiscard]] int lesson() const { return lesson_; }

private:
    void find_place() override;
    void act() override;

    /// What cannot wait in a class with a list, or null.
    Json choose_chore(const Json& view);
    Json choose_command(const Json& view);
    Json choose_list_edit(const Json& pupils);
    Json choose_pairing(const Json& view);

    std::vector<std::string> list_;
    bool holds_tournaments_ = random().percent(50);
    Millis first_lesson_ends_ = random().between(Millis{7'000}, Millis{22'000});
    int lesson_ = 1;
    int names_shown_in_lesson_ = 0;
};

} // namespace kalah::simulation
