#pragma once

#include <string>
#include <unordered_map>

#include "hub/slot.hpp"

namespace kalah::server {

/// The codes that lead to venues in memory, which spare most requests a look in the store.
class AliasCache {
public:
    /// Null if the store must be asked.
    [[nodiscard]] Slot* find(const std::string& alias) const;
    /// Replaces what is known of the slot with its venue's present codes.
    void learn(Slot& slot);
    /// Must come before the slot is destroyed.
    void forget(Slot& slot);

private:
    std::unordered_map<std::string, Slot*> slots_;
};

} // namespace kalah::server
