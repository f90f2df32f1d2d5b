#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include <kalah/core/match.hpp>
#include <kalah/protocol/room_requests.hpp>

namespace kalah::server {

/// A deed says who did what at one step. It is kept so that a resent request can be recognised.
struct Deed {
    protocol::Step step = 0;
    int member = 0;
    Action action;

    bool operator==(const Deed&) const = default;
};

/// Deeds that only a takeback or a rematch changes. Copies share them, since every move copies its room.
class FiledDeeds {
public:
    FiledDeeds() = default;
    explicit FiledDeeds(std::vector<Deed> deeds)
        : deeds_{std::make_shared<const std::vector<Deed>>(std::move(deeds))} {}

    /// Oldest first.
    [[nodiscard]] std::span<const Deed> all() const { return deeds_ ? *deeds_ : std::span<const Deed>{}; }

    bool operator==(const FiledDeeds& other) const {
        return deeds_ == other.deeds_ || std::ranges::equal(all(), other.all());
    }

private:
    std::shared_ptr<const std::vector<Deed>> deeds_;
};

} // namespace kalah::server
