#include "wire.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace kalah::bench {
namespace {

using Error = boost::system::error_code;

std::size_t big_endian(std::string_view bytes) {
    std::size_t value = 0;
    for (const char byte : bytes) {
        value = value << 8U | static_cast<unsigned char>(byte);
    }
    return value;
}

} // namespace

Wire::Wire(Driver& driver, Events events, bool upgrades)
    : socket_{driver.io()}, events_{std::move(events)}, upgrades_{upgrades} {}

std::shared_ptr<Wire> Wire::websocket(Driver& driver, Port port, std::string_view path, Events events) {
    auto wire = std::make_shared<Wire>(driver, std::move(events), true);
    wire->output_ = fmt::format("GET {} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                                "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: a2FsYWgga2FsYWgga2FsYQ==\r\n\r\n",
                                path, port);
    wire->connect(port);
    return wire;
}

void Wire::fetch(Driver& driver, Port port, std::string_view head, std::string_view body, Receiver received) {
    const auto wire = std::make_shared<Wire>(driver, Events{.received = std::move(received)}, false);
    wire->output_ =
        fmt::format("{}\r\nHost: 127.0.0.1:{}\r\nContent-Length: {}\r\n\r\n{}", head, port, body.size(), body);
    wire->connect(port);
}

void Wire::connect(Port port) {
    socket_.async_connect({boost::asio::ip::address_v4::loopback(), port}, [self = shared_from_this()](Error error) {
        if (error) {
            self->lose(error.message());
        } else if (self->socket_.is_open()) {
            self->socket_.non_blocking(true);
            self->socket_.set_option(boost::asio::ip::tcp::no_delay{true});
            self->write();
            self->read();
        }
    });
}

void Wire::send_frame(unsigned opcode, std::string_view payload) {
    // Not zero, which would spare some servers the unmasking.
    constexpr std::string_view mask = "\x12\x34\x56\x78";
    output_.push_back(static_cast<char>(0x80U | opcode));
    if (payload.size() < 126) {
        output_.push_back(static_cast<char>(0x80U | payload.size()));
    } else {
        output_.append({'\xFE', static_cast<char>(payload.size() >> 8U), static_cast<char>(payload.size())});
    }
    output_.append(mask);
    for (std::size_t i = 0; i < payload.size(); ++i) {
        output_.push_back(static_cast<char>(payload[i] ^ mask[i % mask.size()]));
    }
    if (!holding_) {
        write();
    }
}

void Wire::send_together(const Action& sends) {
    const bool was_holding = std::exchange(holding_, true);
    sends();
    if (!was_holding) {
        write();
    }
}

void Wire::write() {
    Error error;
    output_.erase(0, socket_.write_some(boost::asio::buffer(output_), error));
    holding_ = !output_.empty();
    if (error && error != boost::asio::error::would_block) {
        lose(error.message());
    } else if (holding_) {
        socket_.async_wait(boost::asio::socket_base::wait_write,
                           [self = shared_from_this()](Error /*error*/) { self->write(); });
    }
}

void Wire::read() {
    socket_.async_read_some(boost::asio::buffer(chunk_), [this, self = shared_from_this()](Error error, std::size_t n) {
        if (error) {
            lose(error.message());
            return;
        }
        total_received += n;
        input_.append(chunk_.data(), n);
        std::string_view rest = input_;
        for (std::size_t used = 1; used > 0 && socket_.is_open(); rest.remove_prefix(used)) {
            used = upgraded_ ? take_frame(rest) : take_response(rest);
        }
        input_.erase(0, input_.size() - rest.size());
        if (reading_ && socket_.is_open()) {
            read();
        }
    });
}

std::size_t Wire::take_response(std::string_view input) {
    const auto blank_line = input.find("\r\n\r\n");
    if (blank_line == std::string_view::npos) {
        return 0;
    }
    const std::string_view body = input.substr(blank_line + 4);
    constexpr std::string_view length_header = "ength: "; // In either of its usual spellings.
    if (!input.starts_with(upgrades_ ? "HTTP/1.1 101" : "HTTP/1.1 200")) {
        lose(std::string{input});
    } else if (upgrades_) {
        upgraded_ = true;
        events_.opened();
        return input.size() - body.size();
    } else if (body.size() >=
               std::stoul(std::string{input.substr(input.find(length_header) + length_header.size(), 9)})) {
        close();
        events_.received(body);
    }
    return 0;
}

std::size_t Wire::take_frame(std::string_view input) {
    if (input.size() < 2) {
        return 0;
    }
    const std::size_t short_length = big_endian(input.substr(1, 1));
    const std::size_t header = short_length == 127 ? 10 : short_length == 126 ? 4 : 2;
    const std::size_t length = header == 2 ? short_length : big_endian(input.substr(2, header - 2));
    if (input.size() < header + length) {
        return 0;
    }
    const std::string_view payload = input.substr(header, length);
    const std::size_t opcode = big_endian(input.substr(0, 1)) & 0xFU;
    if (opcode == 0x9) {
        send_frame(0xA, payload);
    } else if (opcode == 0x8) {
        lose(fmt::format("close code {}", big_endian(payload.substr(0, 2))));
    } else {
        events_.received(payload);
    }
    return header + length;
}

void Wire::lose(const std::string& cause) {
    if (!socket_.is_open()) {
        return;
    }
    close();
    if (!events_.lost) {
        throw std::runtime_error{"A connection was lost: " + cause};
    }
    events_.lost(cause);
}

void Wire::close() {
    Error ignored;
    socket_.set_option(boost::asio::socket_base::linger{true, 0}, ignored);
    socket_.close(ignored);
}

} // namespace kalah::bench
