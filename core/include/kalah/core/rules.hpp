#pragma once

#include <cstdint>

#include <kalah/core/enum_names.hpp>

namespace kalah {

enum class GameKind : std::uint8_t { kalah, lily };
constexpr auto enum_names(GameKind) { return name_list("kalah", "lily"); }

enum class Capture : std::uint8_t { standard, empty, none };
constexpr auto enum_names(Capture) { return name_list("standard", "empty", "none"); }

enum class Leftovers : std::uint8_t { owner, finisher };
constexpr auto enum_names(Leftovers) { return name_list("owner", "finisher"); }

inline constexpr int max_pits = 9;
inline constexpr int max_stones_per_pit = 12;
inline constexpr int max_stones = 2 * max_pits * max_stones_per_pit;

/// Which game, and its house rules. A game without house rules leaves them at their defaults.
struct Rules {
    GameKind game = GameKind::kalah;
    int pits = 6;
    int stones = 4;
    Capture capture = Capture::standard;
    Leftovers leftovers = Leftovers::owner;
    bool pie = false;

    bool operator==(const Rules&) const = default;
};

[[nodiscard]] constexpr bool has_house_rules(GameKind game) { return game == GameKind::kalah; }

} // namespace kalah
