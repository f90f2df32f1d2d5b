#include <kalah/protocol/json_writer.hpp>

#include <algorithm>

namespace kalah::protocol {

void JsonWriter::grow(std::size_t bytes) {
    constexpr std::size_t typical_state = 900;
    text_.resize(std::max(typical_state, 2 * (used_ + bytes)));
}

void JsonWriter::string(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' '; };
    const auto needs_escape = [&](char c) { return c == '"' || c == '\\' || is_control(c); };
    put('"');
    while (true) {
        const auto plain = static_cast<std::size_t>(std::ranges::find_if(text, needs_escape) - text.begin());
        put(text.substr(0, plain));
        if (plain == text.size()) {
            break;
        }
        const char special = text[plain];
        if (is_control(special)) {
            put("\\u00");
            put(hex[static_cast<std::size_t>(special) / hex.size()]);
            put(hex[static_cast<std::size_t>(special) % hex.size()]);
        } else {
            put('\\');
            put(special);
        }
        text.remove_prefix(plain + 1);
    }
    put('"');
    put(',');
}

} // namespace kalah::protocol
