#include "meter.hpp"

#include <algorithm>
#include <ctime>
#include <fstream>
#include <stdexcept>

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

namespace kalah::bench {

double Meter::cpu_microseconds() const {
    double total = 0;
    for (const int pid : pids_) {
        clockid_t clock{};
        timespec used{};
        if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0) {
            throw std::runtime_error{fmt::format("There is no process {}.", pid)};
        }
        total += static_cast<double>(used.tv_sec) * 1e6 + static_cast<double>(used.tv_nsec) / 1e3;
    }
    return total;
}

double Meter::resident_kib() const {
    double total = 0;
    for (const int pid : pids_) {
        double mapped_pages = 0;
        double resident_pages = 0;
        if (!(std::ifstream{fmt::format("/proc/{}/statm", pid)} >> mapped_pages >> resident_pages)) {
            throw std::runtime_error{fmt::format("Cannot read the memory of process {}.", pid)};
        }
        total += resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1024;
    }
    return total;
}

double in_milliseconds(Clock::duration time) { return std::chrono::duration<double, std::milli>{time}.count(); }

Figures summarise(std::vector<Clock::duration> delays) {
    if (delays.empty()) {
        return {{"count", 0}};
    }
    std::ranges::sort(delays);
    const auto at = [&](std::size_t percent) {
        return in_milliseconds(delays.at((delays.size() - 1) * percent / 100));
    };
    return {{"count", delays.size()}, {"p50_ms", at(50)}, {"p99_ms", at(99)}, {"max_ms", at(100)}};
}

void allow_all_descriptors() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

} // namespace kalah::bench
