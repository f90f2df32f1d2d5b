#pragma once

#include "simulation/chaos/teacher.hpp"

namespace kalah::simulation {

/// Types their name or taps it on the class list, and plays where they are sent. A later lesson may find them at
/// another device.
class Pupil final : public Person {
public:
    Pupil(World& world, Ledger& ledger, std::string name, const Teacher& teacher)
        : Person{world, ledger, std::move(name)}, teacher_{teacher} {}

private:
    void find_place() override;
    void act() override;
    void note_found(const Json& lookup, const Json& found) override;

    [[nodiscard]] const Json& class_view() { return client().view(teacher_.admission().value("class", "")); }
    /// Null outside a game, and while waiting to be let in.
    [[nodiscard]] Json own_room() { return class_view().is_null() ? Json{} : class_view().value("room", Json{}); }
    void enter_class();

    const Teacher& teacher_;
    int lesson_ = 1;
};

} // namespace kalah::simulation
