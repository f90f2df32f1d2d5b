#include <kalah/protocol/text.hpp>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

#include <kalah/protocol/limits.hpp>

#include "unicode.hpp"

namespace kalah::protocol {
namespace {

using unicode::CodePoint;

/// Controls, line breaks, and the characters that reorder the text around them.
bool disturbs_display(CodePoint c) {
    const auto category = utf8proc_category(c);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
           (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

bool leaves_ink(CodePoint c) {
    constexpr CodePoint blank_braille = 0x2800;
    const auto category = utf8proc_category(c);
    const bool is_mark = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
    return !is_mark && category != UTF8PROC_CATEGORY_CF && utf8proc_get_property(c)->ignorable == 0 &&
           c != blank_braille;
}

/// `text` must be valid UTF-8.
std::string normalised(std::string_view text, int options) {
    utf8proc_uint8_t* result = nullptr;
    const auto size = utf8proc_map(unicode::bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &result,
                                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{result, &std::free};
    if (size < 0) {
        throw std::bad_alloc{};
    }
    return {result, result + size};
}

/// The text with single spaces between its words; or what is wrong with it, to follow "A name ".
Expected<std::string> single_spaced(std::string_view typed) {
    std::string words;
    bool gap = false;
    bool gap_has_control = false;
    bool visible = false;
    while (!typed.empty()) {
        const std::string_view before = typed;
        const CodePoint c = unicode::take_first(typed);
        if (c == unicode::invalid) {
            return failure("must be valid UTF-8");
        }
        if (unicode::is_space(c)) {
            gap = !words.empty();
            gap_has_control = gap && (gap_has_control || disturbs_display(c));
        } else if (disturbs_display(c) || gap_has_control) {
            return failure("cannot contain control or text-direction characters");
        } else if (!unicode::is_paste_debris(c)) {
            words += std::exchange(gap, false) ? " " : "";
            words += before.substr(0, before.size() - typed.size());
            visible = visible || leaves_ink(c);
        }
    }
    return visible ? Expected<std::string>{words} : failure("cannot be blank");
}

} // namespace

Expected<std::string> clean_label(std::string_view typed, std::string_view what, std::size_t max_length) {
    const auto refusal = [what](const std::string& problem) {
        return failure("A " + std::string{what} + ' ' + problem + '.');
    };
    const auto words = single_spaced(typed);
    if (!words) {
        return refusal(words.error());
    }
    std::string label = normalised(*words, 0);
    if (truncated(label, max_length).size() < label.size()) {
        return refusal("has at most " + std::to_string(max_length) + " characters");
    }
    return label;
}

Expected<std::string> clean_name(std::string_view typed) { return clean_label(typed, "name", max_name_length); }

std::string comparable(std::string_view name) {
    return normalised(printable(name), UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string_view truncated(std::string_view text, std::size_t length) {
    std::string_view rest = text;
    for (; length > 0 && !rest.empty(); --length) {
        unicode::take_first(rest);
    }
    return text.substr(0, text.size() - rest.size());
}

std::string printable(std::string_view bytes) {
    std::string safe;
    while (!bytes.empty()) {
        const std::string_view before = bytes;
        const CodePoint c = unicode::take_first(bytes);
        safe +=
            c == unicode::invalid || disturbs_display(c) ? "\uFFFD" : before.substr(0, before.size() - bytes.size());
    }
    return safe;
}

bool is_secret(std::string_view text) {
    const auto allowed = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' || c == '_';
    };
    return text.size() >= 32 && text.size() <= 128 && std::ranges::all_of(text, allowed);
}

} // namespace kalah::protocol
