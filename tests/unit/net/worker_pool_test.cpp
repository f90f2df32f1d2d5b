#include <future>

#include <doctest/doctest.h>

#include "app/worker_pool.hpp"

namespace kalah::server {
namespace {

/// Works until it is told to stop. Its result fulfils `finished`.
Host::Task endless_task(std::promise<void>& started, std::promise<void>& finished) {
    return [&](const std::function<bool()>& should_stop) {
        started.set_value();
        while (!should_stop()) {
            std::this_thread::yield();
        }
        return [&] { finished.set_value(); };
    };
}

void run_at_once(const std::function<void()>& result) { result(); }

} // namespace

TEST_CASE("a task is stopped when its budget is spent, and its result is delivered") {
    std::promise<void> started;
    std::promise<void> finished;
    WorkerPool pool{1, 1, run_at_once};
    REQUIRE(pool.submit(Millis{20}, endless_task(started, finished)));
    REQUIRE(finished.get_future().wait_for(std::chrono::seconds{60}) == std::future_status::ready);
}

TEST_CASE("a full pool refuses a task, and its end stops the running one and drops the waiting one") {
    std::promise<void> started;
    std::promise<void> finished;
    int others_run = 0;
    const Host::Task other = [&](const std::function<bool()>& /*should_stop*/) { return [&] { ++others_run; }; };
    {
        WorkerPool pool{1, 1, run_at_once};
        REQUIRE(pool.submit(std::chrono::minutes{10}, endless_task(started, finished)));
        started.get_future().wait();
        CHECK(pool.submit(Millis{1}, other));
        CHECK_FALSE(pool.submit(Millis{1}, other));
    }
    CHECK(finished.get_future().wait_for(Millis{0}) == std::future_status::ready);
    CHECK(others_run == 0);
}

} // namespace kalah::server
