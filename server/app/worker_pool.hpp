#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "hub/host.hpp"

namespace kalah::server {

/// Threads of low priority for searches, behind a bounded queue. See `Host::offload`.
class WorkerPool {
public:
    /// Takes each task's result, on the worker's thread.
    using Deliver = std::function<void(std::function<void()>)>;

    WorkerPool(unsigned threads, std::size_t capacity, Deliver deliver);
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    /// Stops the running tasks and drops the waiting ones.
    ~WorkerPool();

    [[nodiscard]] bool submit(Millis budget, Host::Task task);

private:
    struct Job {
        Millis budget;
        Host::Task task;
    };

    void work();
    [[nodiscard]] std::optional<Job> next_job();

    unsigned thread_count_;
    std::size_t capacity_;
    Deliver deliver_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    std::atomic<bool> stopping_ = false;
    std::vector<std::thread> threads_;
};

} // namespace kalah::server
