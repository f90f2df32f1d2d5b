#include <kalah/protocol/code.hpp>

#include <algorithm>

#include <kalah/core/enum_names.hpp>
#include <kalah/core/plain_text.hpp>

#include "unicode.hpp"

namespace kalah::protocol {
namespace {

// The alphabet has no vowels, but consonants alone still spell these, and so do digits read as letters.
constexpr auto rude_fragments =
    name_list("FCK", "FKN", "FKD", "FKR", "FVK", "FVC", "FXK", "FXC", "F4CK", "F4K", "F46", "PHK", "PHVK", "CNT", "KNT",
              "CVNT", "C4NT", "CVM", "DCK", "D4MN", "DMN", "CCK", "C4CK", "TWT", "TW4T", "WNK", "W4NK", "PRCK", "PRN",
              "P55", "PN5", "5HT", "5H7", "53X", "5VCK", "455", "4R53", "8TCH", "87CH", "CR4P", "CRP", "F4RT", "R4P3",
              "N66", "N6R", "N42", "WHR", "WTF", "5TFV", "KKK", "XXX", "666", "69", "88");

/// What a sentence or a chat app may put around a code: a full stop, quotes, brackets or stars.
bool is_punctuation(unicode::CodePoint c) {
    const auto category = utf8proc_category(c);
    return (category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO) || c == '<' || c == '>' || c == '`';
}

/// `plain` is a character of `plain_text`, and so in lower case.
std::optional<char> symbol_for(unicode::CodePoint plain) {
    constexpr std::string_view look_alikes = "BGSZ";
    constexpr std::string_view their_digits = "8652";
    if (plain > 'z') {
        return std::nullopt;
    }
    const auto letter = static_cast<char>(utf8proc_toupper(plain));
    if (const std::size_t at = look_alikes.find(letter); at != std::string_view::npos) {
        return their_digits[at];
    }
    return Code::alphabet.find(letter) != std::string_view::npos ? std::optional{letter} : std::nullopt;
}

/// Reads only the form that `Code::text` gives.
std::optional<std::array<char, Code::length>> exactly_written(std::string_view text) {
    constexpr std::size_t half = Code::length / 2;
    if (text.size() != Code::length + 1 || text[half] != '-') {
        return std::nullopt;
    }
    std::array<char, Code::length> symbols{};
    text.copy(symbols.data(), half);
    text.copy(symbols.data() + half, half, half + 1);
    const auto is_symbol = [](char c) { return Code::alphabet.find(c) != std::string_view::npos; };
    return std::ranges::all_of(symbols, is_symbol) ? std::optional{symbols} : std::nullopt;
}

} // namespace

std::optional<Code> Code::parse(std::string_view typed) {
    Code code;
    // A program sends a code as it was given, with every move.
    if (const auto exact = exactly_written(typed)) {
        code.symbols_ = *exact;
        return code;
    }
    std::size_t count = 0;
    const std::string plain = plain_text(typed);
    for (std::string_view rest = plain; !rest.empty();) {
        const unicode::CodePoint c = unicode::take_first(rest);
        const bool is_outside = count == 0 || count == length;
        if (const auto symbol = symbol_for(c); symbol && count < length) {
            code.symbols_[count++] = *symbol;
        } else if (c != '-' && !unicode::is_space(c) && !(is_outside && is_punctuation(c))) {
            return std::nullopt;
        }
    }
    return count == length ? std::optional{code} : std::nullopt;
}

Code Code::draw(const std::function<std::uint64_t()>& random) {
    Code code;
    do {
        std::uint64_t bits = random(); // A code needs 37 of the 64, so the remainders are as good as uniform.
        for (char& symbol : code.symbols_) {
            symbol = alphabet[bits % alphabet.size()];
            bits /= alphabet.size();
        }
    } while (code.is_rude());
    return code;
}

std::string Code::text() const {
    std::string text{symbols()};
    text.insert(length / 2, 1, '-');
    return text;
}

bool Code::is_rude() const {
    return std::ranges::any_of(
        rude_fragments, [this](std::string_view word) { return symbols().find(word) != std::string_view::npos; });
}

} // namespace kalah::protocol
