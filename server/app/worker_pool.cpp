#include "app/worker_pool.hpp"

#include <algorithm>

#include "app/system.hpp"

namespace kalah::server {

WorkerPool::WorkerPool(unsigned threads, std::size_t capacity, Deliver deliver)
    : thread_count_{threads}, capacity_{capacity}, deliver_{std::move(deliver)} {
    while (threads_.size() < threads) {
        threads_.emplace_back([this] { work(); });
    }
}

WorkerPool::~WorkerPool() {
    {
        const std::scoped_lock lock{mutex_};
        stopping_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

bool WorkerPool::submit(Millis budget, Host::Task task) {
    const std::scoped_lock lock{mutex_};
    if (jobs_.size() >= capacity_) {
        return false;
    }
    jobs_.push_back({budget, std::move(task)});
    changed_.notify_one();
    return true;
}

std::optional<WorkerPool::Job> WorkerPool::next_job() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
    if (stopping_) {
        return std::nullopt;
    }
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    // Those who wait share the time, so a long queue clears in a few budgets.
    job.budget = std::max(job.budget / static_cast<int>(1 + jobs_.size() / thread_count_), Millis{1});
    return job;
}

void WorkerPool::work() {
    lower_thread_priority();
    while (const auto job = next_job()) {
        const SteadyTime deadline = std::chrono::steady_clock::now() + job->budget;
        deliver_(job->task([&] { return stopping_ || std::chrono::steady_clock::now() >= deadline; }));
    }
}

} // namespace kalah::server
