#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <type_traits>
#include <utility>

#include "store/database.hpp"
#include "store/fault_log.hpp"
#include "store/lane.hpp"
#include "store/open.hpp"

namespace kalah::server {

struct QueuePolicy {
    std::size_t capacity = 0; ///< A request that finds this many waiting fails at once.
    std::size_t batch = 0;
    Millis patience{};  ///< A request fails if the database has not answered it in this time.
    bool paced = false; ///< Whether batches are spaced out by `pace_after`.
};

/// How long after a batch of this size began the next may begin. Most of a commit's cost is its batch's flush, so a
/// busy server gives up a few milliseconds for larger batches. A quiet one never waits.
[[nodiscard]] constexpr std::chrono::microseconds pace_after(std::size_t batch) {
    constexpr std::size_t microseconds_each = 100;
    return std::chrono::microseconds{batch < 2 ? 0 : std::clamp<std::size_t>(batch * microseconds_each, 2000, 10000)};
}

/// Requests of one kind, done in batches on a lane and answered on the hub's thread with one post for each batch.
template <class Request, class Result>
class BatchQueue final : public Chore {
public:
    using Done = std::function<void(Result)>;
    using Perform = std::function<std::vector<Result>(std::span<const Request>)>;

    /// `afterwards` runs on the lane once a batch has been answered.
    BatchQueue(
        Lane& lane, Post post, FaultLog& log, QueuePolicy policy, Perform perform,
        std::function<void()> afterwards = [] {})
        : lane_{lane}, post_{std::move(post)}, log_{log}, policy_{policy}, perform_{std::move(perform)},
          afterwards_{std::move(afterwards)} {
        lane.add(*this);
    }

    /// `done` may be empty.
    void add(Request request, Done done) {
        const Instant deadline = std::chrono::steady_clock::now() + policy_.patience;
        std::unique_lock lock{lane_.mutex()};
        if (waiting_.size() >= policy_.capacity) {
            std::vector<Done> refused;
            refused.push_back(std::move(done));
            fail(refused, "too many requests are waiting for the database");
            return;
        }
        waiting_.push_back({std::move(request), std::move(done), deadline});
        const bool first = waiting_.size() == 1;
        lock.unlock();
        if (first) {
            lane_.wake();
        }
    }

    [[nodiscard]] std::optional<Instant> due() const override {
        return waiting_.empty() ? std::nullopt : std::optional{next_turn_};
    }

    bool run(std::unique_lock<std::mutex>& lock) override {
        give_up_on(running_); // Any that are still here are from a turn that threw.
        std::vector<Request> requests = take_batch();
        const std::size_t count = requests.size();
        lock.unlock();
        std::vector<Result> results;
        const bool worked = attempt(requests, results);
        lock.lock();
        std::vector<Done> dones = std::exchange(running_, {});
        if (dones.size() == count) { // If the sizes differ, the batch timed out and was answered already.
            lock.unlock();
            try {
                answer(dones, std::move(results));
            } catch (...) {
                lock.lock();
                running_.swap(dones);
                running_deadline_ = {};
                throw;
            }
            afterwards_();
            lock.lock();
        }
        return worked;
    }

    void expire(Instant now) override {
        if (running_deadline_ < now) {
            give_up_on(running_);
        }
        for (; !waiting_.empty() && waiting_.front().deadline < now; waiting_.pop_front()) {
            given_up_.push_back(std::move(waiting_.front().done));
        }
        if (!given_up_.empty()) {
            fail(given_up_, "the database did not answer in time");
        }
    }

private:
    struct Waiting {
        Request request;
        Done done;
        Instant deadline;
    };

    static Result failed([[maybe_unused]] const char* reason) {
        if constexpr (std::is_same_v<Result, CommitOutcome>) {
            return CommitOutcome::unknown;
        } else {
            return failure(reason);
        }
    }

    std::vector<Request> take_batch() {
        const std::size_t count = std::min(waiting_.size(), policy_.batch);
        std::vector<Request> requests;
        requests.reserve(count);
        running_.reserve(count);
        running_deadline_ = waiting_.front().deadline;
        for (; requests.size() < count; waiting_.pop_front()) {
            requests.push_back(std::move(waiting_.front().request));
            running_.push_back(std::move(waiting_.front().done));
        }
        const bool rest = policy_.paced && waiting_.empty();
        next_turn_ = rest ? std::chrono::steady_clock::now() + pace_after(count) : Instant{};
        return requests;
    }

    /// Appends one result for each request. A request that spoils its batch is found by halving, and fails alone.
    // NOLINTNEXTLINE(misc-no-recursion): at most log2 of a batch deep.
    bool attempt(std::span<const Request> requests, std::vector<Result>& results) {
        try {
            std::vector<Result> batch = perform_(requests);
            std::move(batch.begin(), batch.end(), std::back_inserter(results));
            log_.worked(*this);
            return true;
        } catch (const std::exception& error) {
            const bool particular = dynamic_cast<const RequestError*>(&error) != nullptr;
            if (particular && requests.size() > 1) {
                const std::size_t half = requests.size() / 2;
                const bool first_worked = attempt(requests.first(half), results);
                return attempt(requests.subspan(half), results) && first_worked;
            }
            log_.failed(*this, error);
            results.insert(results.end(), requests.size(), failed(error.what()));
            return particular;
        }
    }

    void give_up_on(std::vector<Done>& dones) {
        given_up_.insert(given_up_.end(), std::make_move_iterator(dones.begin()), std::make_move_iterator(dones.end()));
        dones.clear();
    }

    void fail(std::vector<Done>& dones, const char* reason) {
        log_.failed(*this, DatabaseError{reason});
        answer(dones, std::vector<Result>(dones.size(), failed(reason)));
    }

    /// Empties `dones`, unless it throws. So no callback is lost when memory runs out.
    void answer(std::vector<Done>& dones, std::vector<Result> results) {
        if (std::none_of(dones.begin(), dones.end(), [](const Done& done) { return static_cast<bool>(done); })) {
            dones.clear();
            return;
        }
        const auto parcel = std::make_shared<std::vector<Done>>(std::move(dones));
        dones.clear();
        try {
            post_([parcel, results = std::move(results)]() mutable {
                // The callbacks are taken out, so that what they hold is destroyed on the hub's thread.
                const std::vector<Done> callbacks = std::move(*parcel);
                for (std::size_t i = 0; i < callbacks.size(); ++i) {
                    if (callbacks[i]) {
                        callbacks[i](std::move(results[i]));
                    }
                }
            });
        } catch (...) {
            dones.swap(*parcel);
            throw;
        }
    }

    Lane& lane_;
    Post post_;
    FaultLog& log_;
    QueuePolicy policy_;
    Perform perform_;
    std::function<void()> afterwards_;
    std::deque<Waiting> waiting_;
    std::vector<Done> running_;
    std::vector<Done> given_up_; ///< These fail at the next `expire` that can post their answers.
    Instant running_deadline_;
    Instant next_turn_;
};

} // namespace kalah::server
