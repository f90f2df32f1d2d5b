#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <kalah/core/seat.hpp>

namespace kalah {

enum class Way : std::uint8_t { forward, back };
constexpr auto enum_names(Way) { return name_list("forward", "back"); }

struct Move {
    int pit = 0;            ///< Counted from 1, as players do.
    std::optional<Way> way; ///< Only in games that sow both ways.

    bool operator==(const Move&) const = default;
};

/// What any game can say about a move just made.
struct MoveSummary {
    Seat seat = Seat::south;
    Move move;
    bool extra_turn = false;
    int captured = 0;                 ///< The capturing stone included.
    std::optional<BySeat<int>> swept; ///< What each store gained when this move ended the game.

    bool operator==(const MoveSummary&) const = default;
};

/// "3", "5f" or "10b".
[[nodiscard]] std::string to_string(Move move);
[[nodiscard]] std::optional<Move> parse_move(std::string_view text);

} // namespace kalah
