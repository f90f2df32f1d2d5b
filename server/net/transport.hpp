#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "hub/hub.hpp"
#include "net/address_counts.hpp"
#include "net/event_loop.hpp"
#include "net/owner.hpp"
#include "net/settings.hpp"
#include "net/site.hpp"

namespace kalah::server {

class Connection;

/// What all connections share. It keeps them alive, and gives them their turns to send and to check their deadlines.
class Transport {
public:
    /// At most this many connections are told at once that the server is full. Any more are closed without a reply.
    static constexpr std::size_t max_refused = 64;

    Transport(EventLoop& loop, Hub& hub, NetSettings settings, Site site);

    [[nodiscard]] EventLoop& loop() const { return loop_; }
    [[nodiscard]] Hub& hub() const { return hub_; }
    [[nodiscard]] const NetSettings& settings() const { return settings_; }
    [[nodiscard]] const Site& site() const { return site_; }
    [[nodiscard]] AddressCounts& addresses() { return addresses_; }
    /// Null unless this is a desktop server.
    [[nodiscard]] Owner* owner() const { return owner_; }
    void set_owner(Owner* owner) { owner_ = owner; }

    /// Gives the time of the latest sweep, which is the check of deadlines that runs ten times a second. That is
    /// exact enough for deadlines of seconds, and saves reading the clock.
    [[nodiscard]] SteadyTime now() const { return now_; }
    [[nodiscard]] std::size_t admitted() const { return admitted_; }
    [[nodiscard]] std::size_t refused() const { return refused_; }

    void add(std::shared_ptr<Connection> connection);
    /// Each connection calls this once, when it no longer has a socket.
    void remove(const Connection& connection);
    /// Has the connection flush once the present handler is done, so that all it is sent until then leaves together.
    void flush_soon(std::shared_ptr<Connection> connection);

    /// Closes every connection politely, and calls back when none is left.
    void close_all(std::function<void()> closed);

    /// Counts a connection or a request that was turned away. `reason` is a literal.
    void count_refusal(std::string_view reason) { ++refusals_[reason]; }
    /// Gives the sockets' metrics in Prometheus's text format.
    [[nodiscard]] std::string metrics() const;

private:
    using Connections = std::vector<std::shared_ptr<Connection>>;

    void sweep();
    void flush_all();
    void report_if_all_closed();

    EventLoop& loop_;
    Hub& hub_;
    NetSettings settings_;
    Site site_;
    AddressCounts addresses_;
    Owner* owner_ = nullptr;
    std::size_t admitted_ = 0;
    std::size_t refused_ = 0;
    std::map<std::string_view, std::uint64_t> refusals_;

    /// The connections are dealt into slices. Each sweep takes one slice, so that no sweep holds the thread for long.
    std::array<Connections, 10> slices_;
    std::size_t sweeps_ = 0;
    std::size_t added_ = 0;
    SteadyTime now_ = std::chrono::steady_clock::now();

    Connections unflushed_;
    Connections flushing_;
    std::function<void()> all_closed_;
};

} // namespace kalah::server
