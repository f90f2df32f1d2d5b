#pragma once

#include <algorithm>

#include "hub/host.hpp"
#include "simulation/world/environment.hpp"

namespace kalah::simulation {

class FakeHost final : public server::Host {
public:
    FakeHost(Environment& environment, ProcessId process) : environment_{environment}, process_{process} {}

    server::SteadyTime steady_now() override {
        // Steady clocks of different processes have nothing in common.
        return server::SteadyTime{std::chrono::hours{process_ * 7 % 5} + environment_.timeline.now()};
    }

    WallTime wall_now() override {
        return environment_.wall_origin + std::chrono::floor<std::chrono::seconds>(environment_.timeline.now());
    }

    std::uint64_t random() override { return environment_.random.bits(); }

    void after(Millis delay, std::function<void()> action) override {
        environment_.timeline.after(delay, std::move(action), process_);
    }

    bool offload(Millis budget, Task task) override {
        if (environment_.random.percent(environment_.faults.pool_full)) {
            return false;
        }
        after(environment_.random.between(Millis{1}, std::max(budget, Millis{1})), [task = std::move(task)] {
            // Counting polls instead of time makes a search stop at the same place in every run.
            int polls_left = 2;
            task([&polls_left] { return --polls_left < 0; })();
        });
        return true;
    }

private:
    Environment& environment_;
    ProcessId process_;
};

} // namespace kalah::simulation
