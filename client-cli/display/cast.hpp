#pragma once

#include <optional>
#include <string>

#include <kalah/core/seat.hpp>

namespace kalah::cli {

/// Who is playing, and which of them is reading.
struct Cast {
    BySeat<std::string> names; ///< Printable. Empty when unknown.
    std::optional<Seat> you;

    [[nodiscard]] std::string name(Seat seat) const {
        return !names[seat].empty() ? names[seat] : seat == Seat::south ? "South" : "North";
    }
    /// To begin a sentence: "You" or "Kofi".
    [[nodiscard]] std::string subject(Seat seat) const { return seat == you ? "You" : name(seat); }
    /// "You win" or "Kofi wins".
    [[nodiscard]] std::string does(Seat seat, const std::string& verb) const {
        return subject(seat) + ' ' + verb + (seat == you ? "" : "s");
    }
    /// "your" or "Kofi's".
    [[nodiscard]] std::string whose(Seat seat) const { return seat == you ? "your" : name(seat) + "'s"; }
};

} // namespace kalah::cli
