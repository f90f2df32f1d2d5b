#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include <doctest/doctest.h>

#include "store/open.hpp"

namespace kalah::server::testing {

/// Stands in for the hub's event loop: what a store posts runs only while the test waits.
class HubThread {
public:
    Post post() {
        return [this](std::function<void()> action) {
            const std::lock_guard lock{mutex_};
            actions_.push_back(std::move(action));
            arrived_.notify_one();
        };
    }

    /// Runs what has been posted, and says how many posts that was.
    std::size_t run_posted(Millis wait = Millis{0}) {
        std::unique_lock lock{mutex_};
        arrived_.wait_for(lock, wait, [this] { return !actions_.empty(); });
        std::deque<std::function<void()>> actions;
        actions.swap(actions_);
        lock.unlock();
        for (const auto& action : actions) {
            action();
        }
        return actions.size();
    }

    void run_until(const std::function<bool()>& condition) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{30};
        while (!condition()) {
            if (std::chrono::steady_clock::now() > deadline) {
                FAIL("the condition never came true");
            }
            run_posted(Millis{10});
        }
    }

    /// Calls a member of `Store` and waits for its answer.
    template <class Result, class Request>
    Result ask(Store& store, void (Store::*member)(Request, std::function<void(Result)>),
               std::type_identity_t<Request> request) {
        std::optional<Result> answer;
        (store.*member)(std::move(request), [&](Result result) { answer = std::move(result); });
        run_until([&] { return answer.has_value(); });
        return *answer;
    }

    Expected<ServiceTime> beat(Store& store) {
        std::optional<Expected<ServiceTime>> answer;
        store.beat([&](Expected<ServiceTime> result) { answer = std::move(result); });
        run_until([&] { return answer.has_value(); });
        return *answer;
    }

    std::unique_ptr<Store> open(const std::string& location, Access access = Access::server) {
        auto store = open_store(location, post(), access);
        if (!store) {
            FAIL(store.error());
        }
        return std::move(*store);
    }

    /// Why the location cannot be opened.
    std::string refusal(const std::string& location, Access access = Access::server) {
        const auto store = open_store(location, post(), access);
        REQUIRE_FALSE(store.has_value());
        CHECK(store.error().find('\n') == std::string::npos);
        return store.error();
    }

private:
    std::mutex mutex_;
    std::condition_variable arrived_;
    std::deque<std::function<void()>> actions_;
};

inline void check_mentions(const std::string& text, const std::string& part) {
    CHECK_MESSAGE(text.find(part) != std::string::npos, text, " lacks ", part);
}

inline void check_omits(const std::string& text, const std::string& part) {
    CHECK_MESSAGE(text.find(part) == std::string::npos, text, " holds ", part);
}

} // namespace kalah::server::testing
