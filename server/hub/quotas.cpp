#include "hub/quotas.hpp"

#include <algorithm>

namespace kalah::server {
namespace {

constexpr std::size_t most_addresses = 200'000;

SteadyTime::duration refill_time(double tokens, Rate rate) {
    // A century stands for "never", and keeps a rate of zero from overflowing.
    constexpr double century = 3.2e9;
    const double seconds_each = std::min(1 / rate.per_second, century / std::max(rate.burst, 1.0));
    return std::chrono::duration_cast<SteadyTime::duration>(std::chrono::duration<double>{tokens * seconds_each});
}

} // namespace

bool Bucket::has_token(Rate rate, SteadyTime now) const {
    return std::max(full_at_, now) - now <= refill_time(rate.burst - 1, rate);
}

bool Bucket::take(Rate rate, SteadyTime now) {
    if (!has_token(rate, now)) {
        return false;
    }
    full_at_ = std::max(full_at_, now) + refill_time(1, rate);
    return true;
}

Rate Quotas::rate_of(Quota quota) const {
    const std::array rates{limits_.wrong_codes_per_address, limits_.venues_per_address,
                           limits_.api_requests_per_address, limits_.heavy_requests_per_address};
    return rates.at(static_cast<std::size_t>(quota));
}

Bucket& Quotas::bucket_of(const std::string& address, Quota quota) {
    const bool fits = by_address_.size() < most_addresses || by_address_.contains(address);
    return (fits ? by_address_[address] : overflow_).at(static_cast<std::size_t>(quota));
}

bool Quotas::has_left(const std::string& address, Quota quota) {
    return !limits_.enforce_rates || bucket_of(address, quota).has_token(rate_of(quota), host_.steady_now());
}

bool Quotas::take(const std::string& address, Quota quota) {
    return !limits_.enforce_rates || take(bucket_of(address, quota), rate_of(quota));
}

bool Quotas::take(Bucket& bucket, Rate rate) { return !limits_.enforce_rates || bucket.take(rate, host_.steady_now()); }

void Quotas::forget_idle_addresses() {
    const SteadyTime now = host_.steady_now();
    std::erase_if(by_address_, [now](const auto& entry) {
        return std::ranges::all_of(entry.second, [now](const Bucket& bucket) { return bucket.is_full(now); });
    });
}

} // namespace kalah::server
