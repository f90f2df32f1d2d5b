#pragma once

#include "hub/metrics.hpp"
#include "hub/service_timer.hpp"
#include "hub/venue_table.hpp"

namespace kalah::server {

/// What the parts of the hub share.
struct Services {
    Services(Store& the_store, Host& the_host, HubSettings the_settings)
        : store{the_store}, host{the_host}, settings{std::move(the_settings)} {}

    [[nodiscard]] ServiceTime now() const { return timer.now(host.steady_now()); }
    [[nodiscard]] Random random() const {
        return [&source = host] { return source.random(); };
    }
    [[nodiscard]] Moment moment() const { return {now(), host.wall_now(), random()}; }

    Store& store;
    Host& host;
    const HubSettings settings;
    ServiceTimer timer;
    Metrics metrics;
    Quotas quotas{host, settings.limits};
    VenueTable venues{*this};
    std::set<VenueId> free_play; ///< Classes in memory that have it on.
    Topic last_topic = 0;
    int exports_under_way = 0;
    bool draining = false;
};

} // namespace kalah::server
