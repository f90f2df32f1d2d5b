#include <kalah/protocol/json_writer.hpp>

#include <algorithm>

namespace kalah::protocol {

void JsonWriter::grow(std::size_t bytes) {
    if (long_text_.empty()) {
        long_text_.assign(short_text_.data(), used_);
    }
    room_ = 2 * (used_ + bytes);
    long_text_.resize(room_);
}

void JsonWriter::string(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' '; };
    const auto needs_escape = [&](char c) { return c == '"' || c == '\\' || is_control(c); };
    if (std::ranges::none_of(text, needs_escape)) {
        word(text);
        return;
    }
    put('"');
    for (const char c : text) {
        if (is_control(c)) {
            put("\\u00");
            put(hex[static_cast<std::size_t>(c) / hex.size()]);
            put(hex[static_cast<std::size_t>(c) % hex.size()]);
        } else if (needs_escape(c)) {
            put('\\');
            put(c);
        } else {
            put(c);
        }
    }
    put('"');
    put(',');
}

} // namespace kalah::protocol
