#pragma once

#include <chrono>
#include <optional>

#include <kalah/core/expected.hpp>
#include <kalah/core/seat.hpp>

namespace kalah {

using Millis = std::chrono::milliseconds;

/// Time that advances only while some server can reach the store, so that an outage costs no player anything.
struct ServiceClock {
    using duration = Millis;
};
using ServiceTime = std::chrono::time_point<ServiceClock, Millis>;

/// For dates and retention only.
using WallTime = std::chrono::sys_seconds;

struct TimeControl {
    std::chrono::seconds initial{};
    std::chrono::seconds increment{};

    bool operator==(const TimeControl&) const = default;
};

[[nodiscard]] Expected<TimeControl> make_time_control(std::int64_t initial_seconds, std::int64_t increment_seconds);

/// Both players' time. It is told the time and never reads it.
struct Clock {
    /// Not charged on each move, to allow for the network.
    static constexpr Millis delay_credit{150};

    struct Running {
        Seat seat = Seat::south;
        ServiceTime since;

        bool operator==(const Running&) const = default;
    };

    TimeControl control;
    BySeat<Millis> banked; ///< As of `running->since`.
    std::optional<Running> running;

    [[nodiscard]] static Clock start(TimeControl control);

    /// What to display: the credit is not counted, so a flag never falls while this shows time.
    [[nodiscard]] BySeat<Millis> remaining(ServiceTime now) const;
    /// When the running side loses on time.
    [[nodiscard]] std::optional<ServiceTime> deadline() const;
    [[nodiscard]] Clock stopped(ServiceTime now) const;
    /// Stops the clock for a move, with the credit, and with the increment if the move ended the turn.
    [[nodiscard]] Clock punched(ServiceTime now, bool turn_ended) const;

    bool operator==(const Clock&) const = default;
};

} // namespace kalah
