#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

#include <kalah/core/clock.hpp>

namespace kalah::server {

using SteadyTime = std::chrono::steady_clock::time_point;

/// Everything that the hub needs from the world besides its store and its links, so that a simulation can be that
/// world.
class Host {
public:
    /// Heavy work for another thread. It must poll `should_stop`, and returns what to run back on the hub's thread.
    using Task = std::function<std::function<void()>(const std::function<bool()>& should_stop)>;

    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    [[nodiscard]] virtual SteadyTime steady_now() = 0;
    [[nodiscard]] virtual WallTime wall_now() = 0;
    /// Unpredictable: codes, tokens and secrets are made of these.
    [[nodiscard]] virtual std::uint64_t random() = 0;
    /// Runs on the hub's thread after the delay. With none, it runs once waiting input has had a turn.
    virtual void after(Millis delay, std::function<void()> action) = 0;
    /// Queues a task on a small pool of low priority. `should_stop` turns true `budget` after the task starts (sooner
    /// when many are waiting) and at shutdown. Returns false, and drops the task, if the queue is full.
    [[nodiscard]] virtual bool offload(Millis budget, Task task) = 0;
};

} // namespace kalah::server
