#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace kalah::server {

/// One encoded message, shared by everyone who is sent it.
using Frame = std::shared_ptr<const std::string>;

/// Names a room or a class. A newer frame about it makes an older one needless.
using Topic = std::uint64_t;

enum class CloseReason : std::uint8_t {
    flooding,   ///< Close code 1008.
    restarting, ///< Close code 1012.
};

/// The hub's view of one client's connection. No member calls back into the hub before it returns.
class Link {
public:
    Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    virtual ~Link() = default;

    /// Never dropped or reordered. A link bounds these by not reading requests while its client is behind.
    virtual void reply(Frame frame) = 0;
    /// Queued after all that was sent before, in place of any update on this topic that has not left yet.
    virtual void update(Topic topic, Frame frame) = 0;
    /// For what nobody needs to catch up on: dropped if the client is behind.
    virtual void remark(Frame frame) = 0;
    /// The request for which `Hub::receive` returned false has been answered, so the next one may be read.
    virtual void resume() = 0;
    virtual void close(CloseReason reason) = 0;
};

} // namespace kalah::server
