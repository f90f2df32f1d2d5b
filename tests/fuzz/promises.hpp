#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <kalah/core/refusal.hpp>

// What the targets share.
namespace kalah::fuzz {

inline void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error{std::string{"Not true: "} + promise};
    }
}

inline bool is_reason(const std::string& sentence) { return !sentence.empty(); }
inline bool is_reason(const Refusal& refusal) { return !refusal.reason().empty() && !refusal.sentence().empty(); }

/// Whether a reader accepted its input. If it did not, it must have said why.
template <class T, class Error>
bool accepted(const Expected<T, Error>& outcome) {
    require(outcome || is_reason(outcome.error()), "a refusal has a reason");
    return outcome.has_value();
}

/// Gives at least `count` lines, adding empty ones if need be.
inline std::vector<std::string_view> lines_of(std::string_view text, std::size_t count = 1) {
    std::vector<std::string_view> lines;
    while (!text.empty() || lines.size() < count) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

/// Whether text can stand in an HTTP header or request line as one word.
inline bool is_one_ascii_word(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; });
}

} // namespace kalah::fuzz
