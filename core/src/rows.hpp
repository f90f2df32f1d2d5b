#pragma once

#include <array>
#include <charconv>
#include <numeric>

#include "notation.hpp"

// What games with two rows of pits and two stores share. A `Side` has an array of `pits` and a `store`.
namespace kalah::rows {

inline constexpr std::string_view position_example = "4,4,4,4,4,4/0 4,4,4,4,4,4/0 s";

/// A position's numbers before they are checked. Each side has its pits, then its store.
struct WrittenPosition {
    BySeat<std::vector<int>> sides;
    std::string_view turn;

    [[nodiscard]] std::int64_t stones() const;
};

/// Reads any of the forms that `Kalah::parse` lists, from text that has been tightened. The result refers to the text.
[[nodiscard]] OrRefusal<WrittenPosition> read_position(std::string_view text, int usual_width);

/// The counts must fit the side.
template <class Side>
Side side_from(const std::vector<int>& counts) {
    Side side{.store = static_cast<std::uint8_t>(counts.back())};
    std::transform(counts.begin(), counts.end() - 1, side.pits.begin(),
                   [](int count) { return static_cast<std::uint8_t>(count); });
    return side;
}

int row_total(const auto& side) { return std::accumulate(side.pits.begin(), side.pits.end(), 0); }

void add_to_store(auto& side, int stones) { side.store = static_cast<std::uint8_t>(side.store + stones); }

/// Ends the game, with the rows emptied and these gains in the stores.
void sweep(auto& board, BySeat<int> gains) {
    for (const Seat seat : both_seats) {
        board.sides[seat].pits = {};
        add_to_store(board.sides[seat], gains[seat]);
    }
    board.turn.reset();
}

std::string notation_of(const auto& board) {
    // Every move stores this text, so it is put together in place. A count has three digits at most.
    std::array<char, 2 * 4 * (std::tuple_size_v<decltype(board.sides.south.pits)> + 1) + 1> text{};
    char* end = text.data();
    const auto add = [&end](int count, char after) {
        end = std::to_chars(end, end + 3, count).ptr;
        *end++ = after;
    };
    for (const Seat seat : both_seats) {
        for (int pit = 1; pit <= board.width; ++pit) {
            add(board.stones_in(seat, pit), pit < board.width ? ',' : '/');
        }
        add(board.sides[seat].store, ' ');
    }
    *end++ = notation::turn_letter(board.turn);
    return {text.data(), end};
}

} // namespace kalah::rows
