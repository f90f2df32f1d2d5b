#pragma once

#include <algorithm>
#include <optional>

#include "hub/host.hpp"
#include "store/types.hpp"

namespace kalah::server {

/// This node's reading of service time: the last beat's value, run forward for no longer than the store would.
class ServiceTimer {
public:
    void on_beat(SteadyTime asked, SteadyTime answered, std::optional<ServiceTime> time) {
        healthy_ = time.has_value();
        if (time) {
            floor_ = now(answered);
            last_ = {asked, answered, *time};
        }
    }

    [[nodiscard]] ServiceTime now(SteadyTime steady) const {
        if (!last_) {
            return {};
        }
        const auto since = std::chrono::floor<Millis>(steady - last_->answered);
        return std::max(floor_, last_->time + std::min(since, longest_beat_gap));
    }

    [[nodiscard]] bool has_started() const { return last_.has_value(); }
    /// False when `now` may be far behind the other nodes', as after this process was frozen.
    [[nodiscard]] bool is_current(SteadyTime steady) const { return last_ && steady - last_->asked < Millis{3'000}; }
    [[nodiscard]] bool store_is_up(SteadyTime steady) const { return healthy_ && is_current(steady); }

private:
    struct Beat {
        SteadyTime asked;
        SteadyTime answered;
        ServiceTime time;
    };

    std::optional<Beat> last_;
    ServiceTime floor_; ///< Keeps `now` from stepping back at a beat.
    bool healthy_ = false;
};

} // namespace kalah::server
