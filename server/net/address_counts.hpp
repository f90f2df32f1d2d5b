#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>

namespace kalah::server {

/// Counts open connections by address.
class AddressCounts {
public:
    /// Counts one more, unless the address already has `limit`.
    [[nodiscard]] bool try_add(const std::string& address, std::size_t limit) {
        std::size_t& count = counts_[address];
        if (count >= limit) {
            return false;
        }
        ++count;
        return true;
    }

    void remove(const std::string& address) {
        if (const auto found = counts_.find(address); found != counts_.end() && --found->second == 0) {
            counts_.erase(found);
        }
    }

private:
    std::unordered_map<std::string, std::size_t> counts_;
};

} // namespace kalah::server
