#include "net/frames.hpp"

namespace kalah::server {
namespace {

void append_big_endian(std::string& output, std::uint64_t value, unsigned bytes) {
    while (bytes-- > 0) {
        output.push_back(static_cast<char>(value >> (8 * bytes)));
    }
}

} // namespace

void append_frame(std::string& output, Opcode opcode, std::string_view payload) {
    constexpr unsigned final_fragment = 0x80;
    constexpr char two_byte_length = 126;
    constexpr char eight_byte_length = 127;

    output.push_back(static_cast<char>(final_fragment | static_cast<unsigned>(opcode)));
    if (payload.size() < two_byte_length) {
        append_big_endian(output, payload.size(), 1);
    } else if (payload.size() <= UINT16_MAX) {
        output.push_back(two_byte_length);
        append_big_endian(output, payload.size(), 2);
    } else {
        output.push_back(eight_byte_length);
        append_big_endian(output, payload.size(), 8);
    }
    output.append(payload);
}

void append_close_frame(std::string& output, CloseCode code, std::string_view reason) {
    std::string payload;
    append_big_endian(payload, static_cast<std::uint16_t>(code), 2);
    append_frame(output, Opcode::close, payload.append(reason));
}

} // namespace kalah::server
