#pragma once

#include <unordered_map>

#include "hub/alias_cache.hpp"

namespace kalah::server {

/// One message for whatever is missing or closed to the asker, so that the two cannot be told apart.
[[nodiscard]] protocol::Error nothing_there();
[[nodiscard]] protocol::Error store_unavailable();

/// Exactly one of these follows an attempt to create a venue.
struct NewVenueReplies {
    std::function<void(Slot&)> stored;
    std::function<void()> taken; ///< Another venue has one of its codes, or its key.
    std::function<void(const protocol::Error&)> refused;
};

/// The venues in memory. It loads them on demand, runs their jobs, commits what those decide, and lets them go.
class VenueTable {
public:
    explicit VenueTable(Services& services) : services_{services} {}

    void submit(const VenueId& id, Job job);
    void submit_by_alias(std::string_view alias, Job job);
    /// `key_alias` is a further alias for it, or empty.
    void create(Venue venue, std::string key_alias, NewVenueReplies replies);

    /// Reloads the venue, as soon as it is not busy.
    void refresh(Slot& slot);
    /// Lets the venue leave memory if nothing holds it.
    void release(Slot& slot);

    [[nodiscard]] std::shared_ptr<Slot> find(const VenueId& id) const;
    [[nodiscard]] std::vector<VenueId> ids() const;
    [[nodiscard]] std::size_t room_count() const;
    /// Reloads the venues whose last commit had no known outcome, in case it lands late.
    void settle_doubts();

private:
    std::shared_ptr<Slot> slot_for(const VenueId& id);
    void enqueue(const std::shared_ptr<Slot>& slot, Job job);
    void advance(const std::shared_ptr<Slot>& slot);
    void run_first_job(const std::shared_ptr<Slot>& slot);
    void load(const std::shared_ptr<Slot>& slot);
    [[nodiscard]] OrError<void> install(Slot& slot, const Expected<std::optional<StoredVenue>>& loaded);
    void commit(const std::shared_ptr<Slot>& slot, Plan plan);
    void on_commit(Slot& slot, Plan plan, CommitOutcome outcome);
    void doubt(Slot& slot);

    Services& services_;
    std::unordered_map<VenueId, std::shared_ptr<Slot>> slots_;
    AliasCache aliases_;
    std::set<VenueId> in_doubt_;
};

} // namespace kalah::server
