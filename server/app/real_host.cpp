#include "app/real_host.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <utility>

#include <openssl/rand.h>

namespace kalah::server {
namespace {

constexpr std::size_t max_waiting_searches = 1024;

/// Leaves a core for the network.
unsigned search_threads() { return std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1; }

} // namespace

RealHost::RealHost(EventLoop& loop)
    : loop_{loop}, pool_{search_threads(), max_waiting_searches,
                         [&loop](std::function<void()> result) { loop.post(std::move(result)); }} {}

SteadyTime RealHost::steady_now() { return std::chrono::steady_clock::now(); }

WallTime RealHost::wall_now() { return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()); }

std::uint64_t RealHost::random() {
    if (randoms_left_ == 0) {
        std::array<unsigned char, sizeof randoms_> bytes{};
        if (RAND_bytes(bytes.data(), static_cast<int>(bytes.size())) != 1) {
            throw std::runtime_error{"The system gave no random bytes, so no code or secret can be made."};
        }
        randoms_ = std::bit_cast<decltype(randoms_)>(bytes);
        randoms_left_ = randoms_.size();
    }
    return std::exchange(randoms_.at(--randoms_left_), 0);
}

void RealHost::after(Millis delay, std::function<void()> action) { loop_.after(delay, std::move(action)); }

bool RealHost::offload(Millis budget, Task task) { return pool_.submit(budget, std::move(task)); }

} // namespace kalah::server
