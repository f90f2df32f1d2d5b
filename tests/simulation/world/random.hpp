#pragma once

#include <cstdint>
#include <random>

#include <kalah/core/clock.hpp>

namespace kalah::simulation {

/// Avoids the standard distributions, which would give a seed a different meaning under each standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_{seed} {}

    std::uint64_t bits() { return engine_(); }
    std::size_t below(std::size_t limit) { return bits() % limit; }
    int between(int least, int most) {
        return least + static_cast<int>(below(static_cast<unsigned>(most - least) + 1));
    }
    Millis between(Millis least, Millis most) {
        return Millis{between(static_cast<int>(least.count()), static_cast<int>(most.count()))};
    }
    bool percent(int chance) { return between(0, 99) < chance; }

    template <class Choices>
    auto& pick(Choices& choices) {
        return choices[below(choices.size())];
    }

    template <class T>
    T one_of(std::initializer_list<T> choices) {
        return *(choices.begin() + below(choices.size()));
    }

private:
    std::mt19937_64 engine_;
};

} // namespace kalah::simulation
