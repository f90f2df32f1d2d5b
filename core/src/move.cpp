#include <kalah/core/move.hpp>

#include "notation.hpp"

namespace kalah {

std::string to_string(Move move) {
    std::string text = std::to_string(move.pit);
    if (move.way) {
        text += name_of(*move.way).front();
    }
    return text;
}

std::optional<Move> parse_move(std::string_view text) {
    std::optional<Way> way;
    if (text.ends_with('f') || text.ends_with('b')) {
        way = text.back() == 'f' ? Way::forward : Way::back;
        text.remove_suffix(1);
    }
    const auto pit = notation::natural(text);
    if (!pit) {
        return std::nullopt;
    }
    return Move{*pit, way};
}

} // namespace kalah
