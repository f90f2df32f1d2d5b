#include <kalah/core/clock.hpp>

#include <algorithm>

namespace kalah {

Expected<TimeControl> make_time_control(std::int64_t initial_seconds, std::int64_t increment_seconds) {
    if (initial_seconds < 1 || initial_seconds > 10800) {
        return failure("A clock starts with 1 to 10800 seconds (three hours).");
    }
    if (increment_seconds < 0 || increment_seconds > 180) {
        return failure("A clock's increment is 0 to 180 seconds.");
    }
    return TimeControl{std::chrono::seconds{initial_seconds}, std::chrono::seconds{increment_seconds}};
}

Clock Clock::start(TimeControl control) { return {control, {control.initial, control.initial}, std::nullopt}; }

BySeat<Millis> Clock::remaining(ServiceTime now) const {
    BySeat<Millis> left = banked;
    if (running) {
        // After a crash, service time resumes from its last stored value, which may be just before `since`.
        left[running->seat] -= std::clamp(now - running->since, Millis{0}, left[running->seat]);
    }
    return left;
}

std::optional<ServiceTime> Clock::deadline() const {
    if (!running) {
        return std::nullopt;
    }
    return running->since + banked[running->seat] + delay_credit;
}

Clock Clock::stopped(ServiceTime now) const { return {control, remaining(now), std::nullopt}; }

Clock Clock::punched(ServiceTime now, bool turn_ended) const {
    Clock next = stopped(now - delay_credit);
    if (running && turn_ended) {
        next.banked[running->seat] += control.increment;
    }
    return next;
}

} // namespace kalah
