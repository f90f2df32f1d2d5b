#pragma once

#include <array>
#include <cstdint>

#include <kalah/core/enum_names.hpp>

namespace kalah {

enum class Seat : std::uint8_t { south, north };
constexpr auto enum_names(Seat) { return name_list("south", "north"); }

inline constexpr std::array both_seats{Seat::south, Seat::north};

[[nodiscard]] constexpr Seat opponent(Seat seat) { return seat == Seat::south ? Seat::north : Seat::south; }

template <class T>
struct BySeat {
    T south{};
    T north{};

    constexpr T& operator[](Seat seat) { return seat == Seat::south ? south : north; }
    constexpr const T& operator[](Seat seat) const { return seat == Seat::south ? south : north; }
    bool operator==(const BySeat&) const = default;
};

} // namespace kalah
