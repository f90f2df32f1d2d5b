#pragma once

#include <mutex>
#include <string_view>

#include "store/lane.hpp"

namespace kalah::server {

/// Logs an outage in a few lines, however many requests it fails. Any thread may call it.
class FaultLog {
public:
    void failed(std::string_view reason);
    void worked();

private:
    std::mutex mutex_;
    Instant quiet_until_;
    bool failing_ = false;
};

} // namespace kalah::server
