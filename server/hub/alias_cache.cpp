#include "hub/alias_cache.hpp"

#include <utility>

namespace kalah::server {

Slot* AliasCache::find(const std::string& alias) const {
    const auto known = slots_.find(alias);
    return known != slots_.end() ? known->second : nullptr;
}

void AliasCache::learn(Slot& slot) {
    forget(slot);
    const auto add = [&](Code code) { slots_[slot.aliases.emplace_back(code.symbols())] = &slot; };
    if (slot.venue->classroom) {
        add(slot.venue->classroom->code);
    }
    for (const auto& [code, room] : slot.venue->rooms) {
        add(code);
        if (room->invite) {
            add(*room->invite);
        }
    }
}

void AliasCache::forget(Slot& slot) {
    for (const std::string& alias : std::exchange(slot.aliases, {})) {
        slots_.erase(alias);
    }
}

} // namespace kalah::server
