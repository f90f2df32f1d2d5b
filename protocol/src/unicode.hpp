#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <utf8proc.h>

namespace kalah::protocol::unicode {

using CodePoint = std::int32_t;
inline constexpr CodePoint invalid = -1;

inline const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Removes the first character of non-empty text, or one byte if that is `invalid`.
inline CodePoint take_first(std::string_view& text) {
    CodePoint first = invalid;
    const auto size = utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &first);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? first : invalid;
}

inline bool is_space(CodePoint c) {
    return (c >= '\t' && c <= '\r') || (c != invalid && utf8proc_category(c) == UTF8PROC_CATEGORY_ZS);
}

/// What arrives unseen with pasted text and means nothing in a name or a code: a soft hyphen, direction marks,
/// zero-width spaces and a byte-order mark.
inline bool is_paste_debris(CodePoint c) {
    return c == 0x00AD || c == 0x061C || c == 0x200E || c == 0x200F || c == 0x200B || c == 0x2060 || c == 0xFEFF;
}

} // namespace kalah::protocol::unicode
