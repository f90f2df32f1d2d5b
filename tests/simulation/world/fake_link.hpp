#pragma once

#include <deque>
#include <memory>

#include "hub/hub.hpp"
#include "simulation/world/environment.hpp"

namespace kalah::simulation {

/// One connection, with delay both ways. Each end learns only later that the other has gone.
class FakeLink final : public server::Link, public std::enable_shared_from_this<FakeLink> {
public:
    /// A message lasts as long as the environment.
    using Receiver = std::function<void(const Json&)>;

    /// A null `hub` refuses the connection.
    FakeLink(Environment& environment, server::Hub* hub, ProcessId process, Receiver receiver);

    // The client's end.
    [[nodiscard]] bool is_open() const { return receiver_ != nullptr; }
    void send(std::string frame);
    /// Frames already sent may still arrive, until the hub notices.
    void hang_up(Millis noticed_after);

    // The node's end.
    [[nodiscard]] bool is_attached() const { return hub_ != nullptr; }
    void hub_died();

    void reply(server::Frame frame) override;
    void update(server::Topic topic, server::Frame frame) override;
    void remark(server::Frame frame) override;
    void resume() override;
    void close(server::CloseReason reason) override;

private:
    struct Outgoing {
        std::optional<server::Topic> topic;
        const Json* message = nullptr; ///< Null closes the connection.
    };

    void read_requests();
    void detach();
    const Json* inspected(const server::Frame& frame);
    void write(Outgoing outgoing);
    void deliver_next();
    Millis delay();
    void on_node(Millis delay, void (FakeLink::*action)());
    void arrive();

    Environment& environment_;
    server::Hub* hub_;
    ProcessId process_;
    Receiver receiver_;
    server::SessionId session_ = 0;
    bool paused_ = false;
    std::deque<std::string> incoming_;
    std::size_t arrived_ = 0; ///< How many of `incoming_` have crossed the network.
    std::deque<Outgoing> outgoing_;
};

} // namespace kalah::simulation
