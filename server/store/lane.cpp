#include "store/lane.hpp"

namespace kalah::server {

void Lane::start() {
    thread_ = std::thread{[this] { work(); }};
}

void Lane::finish() {
    if (!thread_.joinable()) {
        return;
    }
    {
        const std::lock_guard lock{mutex_};
        finishing_ = true;
    }
    wake();
    thread_.join();
    expire(Instant::max());
}

void Lane::expire(Instant now) {
    const std::lock_guard lock{mutex_};
    for (Chore* chore : chores_) {
        chore->expire(now);
    }
}

void Lane::work() {
    std::unique_lock lock{mutex_};
    while (take_turns(lock)) {
        const auto due = next_due();
        if (!due && finishing_) {
            return;
        }
        if (!due) {
            woken_.wait(lock);
        } else if (!finishing_ && *due > std::chrono::steady_clock::now()) {
            woken_.wait_until(lock, *due);
        }
    }
}

std::optional<Instant> Lane::next_due() const {
    std::optional<Instant> earliest;
    for (const Chore* chore : chores_) {
        if (const auto due = chore->due(); due && (!earliest || *due < *earliest)) {
            earliest = due;
        }
    }
    return earliest;
}

/// Returns false if a failing database would only delay the end.
bool Lane::take_turns(std::unique_lock<std::mutex>& lock) {
    for (Chore* chore : chores_) {
        const auto due = chore->due();
        const bool ready = due && (finishing_ || *due <= std::chrono::steady_clock::now());
        if (ready && !chore->run(lock) && finishing_) {
            return false;
        }
    }
    return true;
}

} // namespace kalah::server
