#include "net/transport.hpp"

#include <algorithm>
#include <utility>

#include "hub/prometheus.hpp"
#include "net/connection.hpp"

namespace kalah::server {

Transport::Transport(EventLoop& loop, Hub& hub, NetSettings settings, Site site)
    : loop_{loop}, hub_{hub}, settings_{std::move(settings)}, site_{std::move(site)} {
    sweep();
}

void Transport::add(std::shared_ptr<Connection> connection) {
    ++(connection->admitted() ? admitted_ : refused_);
    slices_.at(added_++ % slices_.size()).push_back(std::move(connection));
}

void Transport::remove(const Connection& connection) {
    --(connection.admitted() ? admitted_ : refused_);
    report_if_all_closed();
}

void Transport::flush_soon(std::shared_ptr<Connection> connection) {
    if (unflushed_.empty()) {
        loop_.post([this] { flush_all(); });
    }
    unflushed_.push_back(std::move(connection));
}

void Transport::flush_all() {
    flushing_.swap(unflushed_);
    for (const auto& connection : flushing_) {
        connection->flush();
    }
    flushing_.clear();
}

void Transport::sweep() {
    now_ = std::chrono::steady_clock::now();
    Connections& slice = slices_.at(sweeps_++ % slices_.size());
    std::erase_if(slice, [](const auto& connection) { return connection->closed(); });
    for (const auto& connection : slice) {
        connection->check_deadlines(now_);
    }
    loop_.after(Millis{1000} / static_cast<int>(slices_.size()), [this] { sweep(); });
}

void Transport::close_all(std::function<void()> closed) {
    all_closed_ = std::move(closed);
    for (const Connections& slice : slices_) {
        for (const auto& connection : slice) {
            connection->shut_down();
        }
    }
    report_if_all_closed();
}

void Transport::report_if_all_closed() {
    if (all_closed_ && admitted_ + refused_ == 0) {
        loop_.post(std::exchange(all_closed_, nullptr));
    }
}

std::string Transport::metrics() const {
    std::ptrdiff_t behind = 0;
    for (const Connections& slice : slices_) {
        behind += std::ranges::count_if(slice, [](const auto& connection) { return connection->behind(); });
    }
    PrometheusPage page;
    page.single("sockets", "gauge", "Open HTTP and WebSocket connections.", admitted_);
    page.single("sockets_limit", "gauge", "The most that may be open.", settings_.limits.connections);
    page.single("sockets_behind", "gauge", "Those whose client has not taken its output.", behind);
    page.describe("sockets_refused_total", "counter", "Connections refused or cut off, by reason.");
    for (const auto& [reason, count] : refusals_) {
        page.sample("sockets_refused_total", "reason", reason, count);
    }
    return page.text();
}

} // namespace kalah::server
