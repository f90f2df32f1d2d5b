#pragma once

#include <array>
#include <string>
#include <unordered_map>

#include "hub/host.hpp"
#include "hub/settings.hpp"

namespace kalah::server {

/// A token bucket held as one time: when it will be full again. It starts full.
class Bucket {
public:
    [[nodiscard]] bool has_token(Rate rate, SteadyTime now) const;
    [[nodiscard]] bool take(Rate rate, SteadyTime now);
    [[nodiscard]] bool is_full(SteadyTime now) const { return full_at_ <= now; }

private:
    SteadyTime full_at_ = SteadyTime::min();
};

enum class Quota : std::uint8_t { wrong_codes, venues, api_requests, heavy_requests };

/// What each address may still do.
class Quotas {
public:
    Quotas(Host& host, const HubLimits& limits) : host_{host}, limits_{limits} {}

    [[nodiscard]] bool has_left(const std::string& address, Quota quota);
    [[nodiscard]] bool take(const std::string& address, Quota quota);
    /// For a bucket that the caller keeps.
    [[nodiscard]] bool take(Bucket& bucket, Rate rate);
    void forget_idle_addresses();

private:
    using Buckets = std::array<Bucket, 4>;

    [[nodiscard]] Rate rate_of(Quota quota) const;
    [[nodiscard]] Bucket& bucket_of(const std::string& address, Quota quota);

    Host& host_;
    const HubLimits& limits_;
    std::unordered_map<std::string, Buckets> by_address_;
    Buckets overflow_; ///< Shared by new addresses while the table is full.
};

} // namespace kalah::server
