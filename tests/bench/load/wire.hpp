#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include <boost/asio/ip/tcp.hpp>

#include "driver.hpp"

namespace kalah::bench {

using Port = std::uint16_t;

/// A connection to a port on this computer, for one HTTP request or a WebSocket. It frames messages itself because the
/// generator must cost less than any server that it measures.
class Wire : public std::enable_shared_from_this<Wire> {
public:
    using Receiver = std::function<void(std::string_view)>;

    struct Events {
        Action opened;
        Receiver received;
        Receiver lost; ///< Given the cause. If empty, a loss fails the run.
    };

    [[nodiscard]] static std::shared_ptr<Wire> websocket(Driver& driver, Port port, std::string_view path,
                                                         Events events);
    /// Sends `head`, which is a request line and any headers, and passes on the body of a successful response.
    static void fetch(Driver& driver, Port port, std::string_view head, std::string_view body, Receiver received);

    /// All that this process's connections have read.
    [[nodiscard]] static std::size_t bytes_received() { return total_received; }

    Wire(Driver& driver, Events events, bool upgrades);

    void send_text(std::string_view payload) { send_frame(0x1, payload); }
    void send_binary(std::string_view payload) { send_frame(0x2, payload); }
    /// Everything that `sends` sends leaves in one system call.
    void send_together(const Action& sends);
    void stop_reading() { reading_ = false; }
    /// Resets the connection, which leaves no port in TIME_WAIT. No event follows.
    void close();

private:
    void connect(Port port);
    void send_frame(unsigned opcode, std::string_view payload);
    void write();
    void read();
    [[nodiscard]] std::size_t take_response(std::string_view input);
    [[nodiscard]] std::size_t take_frame(std::string_view input);
    void lose(const std::string& cause);

    static inline std::size_t total_received = 0;

    boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type> socket_;
    Events events_;
    std::array<char, 4096> chunk_{};
    std::string input_;
    std::string output_;
    bool upgrades_;
    bool upgraded_ = false;
    bool reading_ = true;
    bool holding_ = false; ///< Whether a write is sure to follow.
};

} // namespace kalah::bench
