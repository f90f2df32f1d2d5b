#include "driver.hpp"

#include <memory>
#include <stdexcept>

#include <boost/asio/steady_timer.hpp>

namespace kalah::bench {

Driver::Driver(std::chrono::seconds time_limit) {
    at(Clock::now() + time_limit, [] { throw std::runtime_error{"The run passed its time limit."}; });
}

void Driver::at(Clock::time_point time, Action action) {
    auto timer = std::make_shared<boost::asio::steady_timer>(io_, time);
    timer->async_wait([timer, action = std::move(action)](boost::system::error_code /*error*/) { action(); });
}

void Driver::run_until(const std::function<bool()>& done) {
    while (!done()) {
        io_.run_one();
    }
}

void Driver::run_for(Clock::duration time) {
    bool over = false;
    at(Clock::now() + time, [&] { over = true; });
    run_until([&] { return over; });
}

void Driver::run_jobs(std::size_t count, std::size_t at_once, const std::function<void(std::size_t, Action)>& job) {
    std::size_t finished = 0;
    for (std::size_t started = 0; started < count; ++started) {
        run_until([&] { return started - finished < at_once; });
        job(started, [&] { ++finished; });
    }
    run_until([&] { return finished == count; });
}

} // namespace kalah::bench
