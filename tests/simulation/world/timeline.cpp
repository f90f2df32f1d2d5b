#include "simulation/world/timeline.hpp"

#include "simulation/world/violation.hpp"

namespace kalah::simulation {

void Timeline::after(Millis delay, Action action, ProcessId owner) {
    const Millis due = now_ + std::max(delay, Millis{0});
    events_.emplace(Slot{due, due, ++scheduled_}, Event{owner, std::move(action)});
}

void Timeline::run_for(Millis span) {
    std::ignore = run_until([] { return false; }, span);
}

bool Timeline::run_until(const std::function<bool()>& done, Millis limit) {
    constexpr int most_events_in_an_instant = 100'000;
    const Millis end = now_ + limit;
    int in_this_instant = 0;
    while (!done()) {
        if (events_.empty() || events_.begin()->first.runs_at > end) {
            now_ = end;
            return false;
        }
        in_this_instant = events_.begin()->first.runs_at == now_ ? in_this_instant + 1 : 0;
        if (in_this_instant > most_events_in_an_instant) {
            throw Violation{"A node spins without letting time pass."};
        }
        run_next();
    }
    return true;
}

void Timeline::freeze(ProcessId process, Millis span) {
    thaws_at_[process] = std::max(thaws_at_[process], now_ + span);
}

void Timeline::cancel(ProcessId process) {
    std::erase_if(events_, [process](const auto& entry) { return entry.second.owner == process; });
}

void Timeline::run_next() {
    auto next = events_.extract(events_.begin());
    now_ = next.key().runs_at;
    if (const Millis thaw = thaws_at_[next.mapped().owner]; thaw > now_) {
        next.key().runs_at = thaw;
        events_.insert(std::move(next));
        return;
    }
    next.mapped().action();
}

} // namespace kalah::simulation
