#pragma once

#include <vector>

#include <nlohmann/json.hpp>

#include "driver.hpp"

namespace kalah::bench {

using Figures = nlohmann::ordered_json;

/// Reads what the server processes use, in all their threads. It needs Linux.
class Meter {
public:
    explicit Meter(std::vector<int> pids) : pids_{std::move(pids)} {}

    /// User and system time together.
    [[nodiscard]] double cpu_microseconds() const;
    [[nodiscard]] double resident_kib() const;

private:
    std::vector<int> pids_;
};

[[nodiscard]] double in_milliseconds(Clock::duration time);

/// `count`, `p50_ms`, `p99_ms` and `max_ms`.
[[nodiscard]] Figures summarise(std::vector<Clock::duration> delays);

/// For the many connections that a run opens.
void allow_all_descriptors();

} // namespace kalah::bench
