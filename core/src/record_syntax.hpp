#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <kalah/core/expected.hpp>

// Cuts a record's text into tags and would-be moves, without knowing any rules.
namespace kalah::record_syntax {

struct Located {
    int line = 0;
    std::string text;
};

struct GameText {
    std::map<std::string, Located> tags; ///< By lower-case name.
    std::vector<Located> moves;          ///< In lower case, without turn numbers and comments.
};

/// Never empty. The text must be UTF-8.
[[nodiscard]] Expected<std::vector<GameText>> split_games(std::string_view text);

/// Lower case, with typographic dashes, spaces, quotes and digits as their ASCII fellows.
[[nodiscard]] std::string plain(std::string_view text);

} // namespace kalah::record_syntax
