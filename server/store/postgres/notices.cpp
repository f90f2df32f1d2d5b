#include "store/postgres/notices.hpp"

#include <algorithm>
#include <charconv>

namespace kalah::server::postgres {
namespace {

constexpr std::string_view payload_format = "1";

void append_escaped(std::string& out, std::string_view text) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    for (const char symbol : text) {
        const auto byte = static_cast<unsigned char>(symbol);
        if (byte > ' ' && byte <= '~' && byte != '%' && byte != '\\') {
            out += symbol;
        } else {
            out += {'%', digits[byte / 16U], digits[byte % 16U]};
        }
    }
}

/// 0 if it is not a number.
std::int64_t number_in(std::string_view text, int base) {
    std::int64_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value, base);
    return value;
}

std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '%') {
            plain += static_cast<char>(number_in(text.substr(at + 1, 2), 16));
            at += 2;
        } else {
            plain += text[at];
        }
    }
    return plain;
}

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

} // namespace

std::vector<std::string> pack_notices(NodeId sender, std::span<const Notice> notices) {
    const std::string heading = std::string{payload_format} + ' ' + std::to_string(sender);
    std::vector<std::string> payloads;
    std::string line;
    for (const Notice& notice : notices) {
        line = '\n';
        append_escaped(line, notice.venue);
        line += ' ' + std::to_string(notice.version) + ' ';
        append_escaped(line, notice.message);
        if (heading.size() + line.size() > longest_payload) {
            continue;
        }
        if (payloads.empty() || payloads.back().size() + line.size() > longest_payload) {
            payloads.push_back(heading);
        }
        payloads.back() += line;
    }
    return payloads;
}

std::vector<Notice> unpack_notices(NodeId hearer, std::string_view payload) {
    std::vector<Notice> notices;
    if (take_until(payload, ' ') != payload_format || number_in(take_until(payload, '\n'), 10) == hearer) {
        return notices;
    }
    while (!payload.empty()) {
        std::string_view line = take_until(payload, '\n');
        Notice& notice = notices.emplace_back();
        notice.venue = unescaped(take_until(line, ' '));
        notice.version = number_in(take_until(line, ' '), 10);
        notice.message = unescaped(take_until(line, ' '));
    }
    return notices;
}

} // namespace kalah::server::postgres
