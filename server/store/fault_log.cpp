#include "store/fault_log.hpp"

#include <utility>

#include <spdlog/spdlog.h>

namespace kalah::server {

void FaultLog::failed(std::string_view reason) {
    const std::lock_guard lock{mutex_};
    const auto now = std::chrono::steady_clock::now();
    if (now >= quiet_until_) {
        spdlog::error("A database request failed: {}", reason);
        quiet_until_ = now + std::chrono::seconds{10};
        failing_ = true;
    }
}

void FaultLog::worked() {
    const std::lock_guard lock{mutex_};
    if (std::exchange(failing_, false)) {
        spdlog::info("The database is working again");
    }
}

} // namespace kalah::server
