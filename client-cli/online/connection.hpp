#pragma once

#include <deque>
#include <functional>

#include <kalah/protocol/incoming.hpp>

#include "net/transport.hpp"

namespace kalah::cli {

struct Incoming {
    protocol::ServerMessage message;
    std::optional<protocol::Request> answers; ///< The request that this is the reply to.
};

/// A conversation with the server that outlives any one socket: it notices silence, reconnects, and resends whatever
/// has had no answer.
class Connection {
public:
    struct Offline {
        std::string why;
    };
    struct Online {};
    struct Unreadable {
        std::string why;
    };
    /// A request was put off, and will be sent again.
    struct Delayed {
        std::string why;
    };
    using News = std::variant<std::monostate, Incoming, Offline, Online, Unreadable, Delayed>;
    /// Sees every readable message first, with its text.
    using Observer = std::function<void(const protocol::ServerMessage&, std::string_view)>;

    /// Returns once welcomed. This first attempt is not repeated: a wrong address should fail at once.
    Connection(const Endpoint& endpoint, protocol::request::Hello hello, Observer observer);

    void send(protocol::Request request);
    /// Sends, and waits for the reply. Other messages are kept for `next`.
    [[nodiscard]] protocol::ServerMessage call(protocol::Request request);
    /// What to ask for again after every reconnection, before anything is resent.
    void follow(std::vector<protocol::Request> requests) { follows_ = std::move(requests); }

    /// May return early with nothing.
    [[nodiscard]] News next(Instant deadline);
    void wake() { socket_.wake(); }

    [[nodiscard]] const protocol::reply::Welcome& welcome() const { return *welcome_; }
    [[nodiscard]] bool online() const { return phase_ == Phase::online; }
    /// Every request has had its reply.
    [[nodiscard]] bool idle() const { return pending_.empty(); }
    /// About how old a message is on arrival.
    [[nodiscard]] Millis delay() const { return delay_; }

private:
    enum class Phase : std::uint8_t { resting, greeting, online };

    struct Pending {
        std::int64_t id = 0;
        protocol::Request request;
        bool follows = false;
        Instant due;                 ///< Not to be sent before this.
        std::optional<Instant> sent; ///< On the present socket.
    };

    News advance(Instant deadline);
    News keep_time();
    void send_due();
    [[nodiscard]] Instant next_alarm() const;
    News receive(const std::string& frame);
    News receive_greeting(const protocol::ServerMessage& message);
    News lose(const std::string& why);

    Address address_;
    protocol::request::Hello hello_;
    Observer observer_;
    Socket socket_;
    std::optional<protocol::reply::Welcome> welcome_;
    std::vector<protocol::Request> follows_;
    std::deque<Pending> pending_;
    std::deque<News> backlog_;
    std::int64_t last_id_ = 0;
    Phase phase_ = Phase::resting;
    Instant phase_began_;
    Instant heard_;
    std::optional<Instant> probed_; ///< When the unanswered `hello` or `ping` went out.
    Millis pause_{0};
    Millis delay_{0};
};

} // namespace kalah::cli
