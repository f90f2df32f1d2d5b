#pragma once

#include <memory>
#include <variant>

#include "instant.hpp"
#include "net/address.hpp"

// WebSockets and HTTP, with Beast kept out of sight.
namespace kalah::cli {

/// One WebSocket at a time, which makes progress only inside `wait`.
class Socket {
public:
    struct Nothing {};
    struct Opened {};
    struct Frame {
        std::string text;
    };
    struct Closed {
        std::string why;
    };
    using Event = std::variant<Nothing, Opened, Frame, Closed>;

    explicit Socket(Endpoint endpoint);
    ~Socket();
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;

    void open();
    /// No further event comes from this connection.
    void close();
    /// Only after `Opened`.
    void send(std::string text);
    [[nodiscard]] Event wait(Instant deadline);
    /// Ends the present or next `wait`. The only call that another thread may make.
    void wake();

private:
    struct Loop;
    std::unique_ptr<Loop> loop_;
};

struct HttpReply {
    unsigned status = 0;
    std::string body;
};

/// Gives up after 30 s. `token` may be empty.
[[nodiscard]] Expected<HttpReply> http_get(const Endpoint& endpoint, const std::string& target,
                                           const std::string& token);

} // namespace kalah::cli
