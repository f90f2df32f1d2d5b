#include <kalah/protocol/code.hpp>

#include <algorithm>

#include <kalah/core/enum_names.hpp>

#include "unicode.hpp"

namespace kalah::protocol {
namespace {

// The alphabet has no vowels, but consonants alone still spell these, and so do digits read as letters.
constexpr auto rude_fragments =
    name_list("FCK", "FKN", "FKD", "FKR", "FVK", "FVC", "FXK", "FXC", "F4CK", "F4K", "F46", "PHK", "PHVK", "CNT", "KNT",
              "CVNT", "C4NT", "CVM", "DCK", "D4MN", "DMN", "CCK", "C4CK", "TWT", "TW4T", "WNK", "W4NK", "PRCK", "PRN",
              "P55", "PN5", "5HT", "5H7", "53X", "5VCK", "455", "4R53", "8TCH", "87CH", "CR4P", "CRP", "F4RT", "R4P3",
              "N66", "N6R", "N42", "WHR", "WTF", "5TFV", "KKK", "XXX", "666", "69", "88");

bool separates_symbols(unicode::CodePoint c) {
    constexpr unicode::CodePoint minus_sign = 0x2212;
    return unicode::is_space(c) || unicode::is_paste_debris(c) || c == minus_sign ||
           (c != unicode::invalid && utf8proc_category(c) == UTF8PROC_CATEGORY_PD);
}

std::optional<char> symbol_for(unicode::CodePoint typed) {
    constexpr std::string_view look_alikes = "BGSZ";
    constexpr std::string_view their_digits = "8652";
    const unicode::CodePoint upper = typed >= 'a' && typed <= 'z' ? typed - 'a' + 'A' : typed;
    if (upper < '2' || upper > 'Z') {
        return std::nullopt;
    }
    const auto letter = static_cast<char>(upper);
    if (const std::size_t at = look_alikes.find(letter); at != std::string_view::npos) {
        return their_digits[at];
    }
    return Code::alphabet.find(letter) != std::string_view::npos ? std::optional{letter} : std::nullopt;
}

} // namespace

std::optional<Code> Code::parse(std::string_view typed) {
    Code code;
    std::size_t count = 0;
    while (!typed.empty()) {
        const unicode::CodePoint c = unicode::take_first(typed);
        if (const auto symbol = symbol_for(c); symbol && count < length) {
            code.symbols_[count++] = *symbol;
        } else if (!separates_symbols(c)) {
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
