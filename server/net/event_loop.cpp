#include "net/event_loop.hpp"

#include <csignal>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "net/asio.hpp"

namespace kalah::server {

struct EventLoop::Parts {
    /// Other threads only post, so sockets and timers need no locks.
    asio::io_context io{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
    std::unique_ptr<asio::signal_set> signals;

    void wait_for_signal(std::function<void()> action) {
        signals->async_wait([this, action = std::move(action)](IoError error, int /*signal*/) {
            if (!error) {
                wait_for_signal(action);
                action();
            }
        });
    }
};

EventLoop::EventLoop() : parts_{std::make_unique<Parts>()} {}

EventLoop::~EventLoop() = default;

void EventLoop::run() {
    const auto busy = asio::make_work_guard(parts_->io);
    parts_->io.restart();
    parts_->io.run();
}

void EventLoop::stop() { parts_->io.stop(); }

void EventLoop::post(std::function<void()> action) { asio::post(parts_->io, std::move(action)); }

void EventLoop::after(Millis delay, std::function<void()> action) {
    if (delay <= Millis::zero()) {
        post(std::move(action));
        return;
    }
    auto timer = std::make_unique<asio::steady_timer>(parts_->io, delay);
    auto& waiting = *timer;
    waiting.async_wait([timer = std::move(timer), action = std::move(action)](IoError error) {
        if (!error) {
            action();
        }
    });
}

void EventLoop::on_stop_signal(std::function<void()> action) {
    parts_->signals = std::make_unique<asio::signal_set>(parts_->io, SIGINT, SIGTERM);
    parts_->wait_for_signal(std::move(action));
}

asio::io_context& EventLoop::context() { return parts_->io; }

} // namespace kalah::server
