#pragma once

#include <deque>

#include "wire.hpp"

namespace kalah::bench {

/// A connection in Kalah's protocol that has said hello. An error from the server fails the run.
class Session {
public:
    /// `pushed` gets each message that is not a reply, and `welcomed` the welcome.
    Session(Driver& driver, Port port, Wire::Receiver pushed, Wire::Receiver welcomed);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() { wire_->close(); }

    /// `fields` is JSON without its braces.
    void request(std::string_view type, std::string_view fields, Wire::Receiver replied);
    /// Asks for a reply as real clients do, but does not wait for one: the peers are spared sending it.
    void tell(std::string_view type, std::string_view fields);

private:
    void receive(std::string_view message);

    Wire::Receiver pushed_;
    std::deque<Wire::Receiver> awaited_;
    std::shared_ptr<Wire> wire_;
};

} // namespace kalah::bench
