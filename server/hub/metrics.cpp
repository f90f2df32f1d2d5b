#include "hub/metrics.hpp"

#include <algorithm>

#include <spdlog/fmt/fmt.h>

namespace kalah::server {
namespace {

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
    return fmt::format("# HELP kalah_{0} {2}\n# TYPE kalah_{0} {1}\n", name, type, help);
}

std::string single(std::string_view name, std::string_view type, std::string_view help, std::uint64_t value) {
    return heading(name, type, help) + fmt::format("kalah_{} {}\n", name, value);
}

std::string buckets(std::string_view name, std::string_view help, const Histogram& histogram) {
    std::string text = heading(name, "histogram", help);
    std::uint64_t total = 0;
    for (std::size_t i = 0; i < histogram.counts.size(); ++i) {
        total += histogram.counts[i];
        const std::string bound = i < Histogram::bounds.size() ? fmt::to_string(Histogram::bounds[i]) : "+Inf";
        text += fmt::format("kalah_{}_bucket{{le=\"{}\"}} {}\n", name, bound, total);
    }
    return text + fmt::format("kalah_{0}_sum {1}\nkalah_{0}_count {2}\n", name, histogram.sum, total);
}

} // namespace

void Histogram::observe(std::chrono::duration<double> time) {
    ++counts.at(static_cast<std::size_t>(std::ranges::lower_bound(bounds, time.count()) - bounds.begin()));
    sum += time.count();
}

std::string prometheus_text(const Metrics& metrics, std::size_t rooms_in_memory, bool store_is_up) {
    std::string text =
        single("connections", "gauge", "Open WebSocket connections.", metrics.connections) +
        single("rooms", "gauge", "Rooms in memory: followed, or with a clock running.", rooms_in_memory) +
        single("store_up", "gauge", "1 while the database answers.", store_is_up ? 1 : 0) +
        single("moves_total", "counter", "Moves stored by this node.", metrics.moves) +
        single("conflicts_total", "counter", "Commits that lost a race and were retried.", metrics.conflicts) +
        buckets("commit_seconds", "From handing over a commit to its outcome.", metrics.commit_time) +
        buckets("move_seconds", "From reading a move to confirming it.", metrics.move_time) +
        heading("refusals_total", "counter", "Refused requests, by error code.");
    for (std::size_t i = 0; i < metrics.refusals.size(); ++i) {
        text += fmt::format("kalah_refusals_total{{code=\"{}\"}} {}\n", names_of<protocol::ErrorCode>.at(i),
                            metrics.refusals[i]);
    }
    return text;
}

} // namespace kalah::server
