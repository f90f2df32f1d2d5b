#pragma once

#include <memory>

#include "net/address.hpp"
#include "net/event_loop.hpp"

namespace kalah::server {

class Transport;

/// A listening socket. Callers wait in its queue until `start`.
class Listener {
public:
    [[nodiscard]] static Expected<Listener> open(EventLoop& loop, const HostAndPort& place);

    /// The address and port that were bound, in numbers.
    [[nodiscard]] HostAndPort place() const;
    void start(Transport& transport);
    void stop();

private:
    class Acceptor;

    explicit Listener(std::shared_ptr<Acceptor> acceptor) : acceptor_{std::move(acceptor)} {}

    std::shared_ptr<Acceptor> acceptor_;
};

} // namespace kalah::server
