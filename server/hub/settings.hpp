#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace kalah::server {

/// A token bucket: so many at once, then so many a second.
struct Rate {
    double burst = 0;
    double per_second = 0;
};

struct HubLimits {
    bool enforce_rates = true; ///< False lifts every `Rate` below.
    Rate requests_per_connection{100, 20};
    Rate refused_before_closing{400, 20}; ///< Requests past the limit above that mark a sustained flood.
    Rate phrases_per_seat{4, 0.2};
    Rate wrong_codes_per_address{600, 2};
    Rate venues_per_address{1500, 0.25};
    Rate api_requests_per_address{2000, 200};
    Rate heavy_requests_per_address{60, 1}; ///< Reviews and exports.
    std::size_t follows_per_connection = 128;
    std::size_t venues_in_memory = 100'000;
};

struct HubSettings {
    HubLimits limits;
    std::chrono::days keep_rooms{30};
    std::chrono::days keep_classes{365};
    std::string class_key; ///< If set, needed to create a class.
    std::string version;
    std::vector<std::string> urls; ///< The page's addresses for other people, best first.
};

} // namespace kalah::server
