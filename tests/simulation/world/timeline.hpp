#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include <kalah/core/clock.hpp>

namespace kalah::simulation {

/// One run of one node. Each start takes a new number.
using ProcessId = int;
/// The owner of what goes on whatever happens to the nodes.
inline constexpr ProcessId outside = 0;

/// Simulated time, and all that is due to happen in it.
class Timeline {
public:
    using Action = std::function<void()>;

    [[nodiscard]] Millis now() const { return now_; }
    void after(Millis delay, Action action, ProcessId owner = outside);

    void run_for(Millis span);
    /// Returns false if `limit` passes first.
    [[nodiscard]] bool run_until(const std::function<bool()>& done, Millis limit);

    /// Holds back the process's actions, keeping their order.
    void freeze(ProcessId process, Millis span);
    /// Drops the process's actions unrun.
    void cancel(ProcessId process);

private:
    struct Slot {
        Millis runs_at;
        Millis due;
        std::uint64_t order;

        auto operator<=>(const Slot&) const = default;
    };
    struct Event {
        ProcessId owner;
        Action action;
    };

    void run_next();

    Millis now_{0};
    std::uint64_t scheduled_ = 0;
    std::map<Slot, Event> events_;
    std::map<ProcessId, Millis> thaws_at_;
};

} // namespace kalah::simulation
