#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>

#include <kalah/protocol/error.hpp>

namespace kalah::server {

struct Histogram {
    static constexpr std::array bounds{0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5};

    std::array<std::uint64_t, bounds.size() + 1> counts{};
    double sum = 0;

    void observe(std::chrono::duration<double> time);
};

/// Numbers only: no name, code or address may appear in a metric.
struct Metrics {
    std::size_t connections = 0;
    std::uint64_t moves = 0;
    std::uint64_t conflicts = 0;
    Histogram commit_time;
    Histogram move_time;
    std::array<std::uint64_t, names_of<protocol::ErrorCode>.size()> refusals{};

    void count_refusal(protocol::ErrorCode code) { ++refusals.at(static_cast<std::size_t>(code)); }
};

[[nodiscard]] std::string prometheus_text(const Metrics& metrics, std::size_t rooms_in_memory, bool store_is_up);

} // namespace kalah::server
