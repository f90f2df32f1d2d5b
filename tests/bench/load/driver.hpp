#pragma once

#include <chrono>
#include <cstddef>
#include <functional>

#include <boost/asio/io_context.hpp>

namespace kalah::bench {

using Clock = std::chrono::steady_clock;
using Action = std::function<void()>;

/// The generator's one thread. A scenario reads from top to bottom, and turns the loop while it waits. Any failure is
/// thrown out of that wait.
class Driver {
public:
    /// Fails once `time_limit` has passed, so no run goes on for ever.
    explicit Driver(std::chrono::seconds time_limit);

    [[nodiscard]] boost::asio::io_context& io() { return io_; }

    void at(Clock::time_point time, Action action);
    void run_until(const std::function<bool()>& done);
    void run_for(Clock::duration time);
    /// Runs `count` jobs, `at_once` at a time. Each is given its number and what to call when it is done.
    void run_jobs(std::size_t count, std::size_t at_once, const std::function<void(std::size_t, Action)>& job);

private:
    boost::asio::io_context io_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE};
};

/// Few enough connections being opened at once for any server's listening queue.
inline constexpr std::size_t arrivals_at_once = 100;

} // namespace kalah::bench
