#pragma once

#include <set>
#include <tuple>

#include "domain/classes/classroom.hpp"
#include "simulation/chaos/tally.hpp"
#include "simulation/world/environment.hpp"

namespace kalah::simulation {

/// The part of the ledger that watches the list of a run's one class: who is on it, and on which device.
class RollLedger {
public:
    explicit RollLedger(Tally& tally) : tally_{tally} {}

    void note_request(const std::string& id, const Json& request, const std::string& token);
    /// Throws if the list has changed in a way that nobody asked for.
    void note_stored(server::Classroom after);
    /// Throws if the reply confirms a list or a claim that is not stored.
    void check_reply(const Json& reply) const;
    /// Throws if the teacher is shown a list that was never stored.
    void check_shown(const Json& teachers_view) const;

    /// The class as last stored.
    [[nodiscard]] const std::optional<server::Classroom>& classroom() const { return classroom_; }
    [[nodiscard]] bool is_up_to_date(const Json& teachers_view) const;
    /// Whether that pupil was merged into the other.
    [[nodiscard]] bool was_merged(int pupil, int into) const;

private:
    using Names = std::vector<std::string>;
    using Claim = std::pair<server::PlayerId, int>;
    /// Each enrolled pupil's id, name and half points, and whether they are listed and away.
    using Listing = std::vector<std::tuple<int, std::string, int, bool, bool>>;

    static Listing listing_of(const server::Classroom& classroom);
    static Listing listing_in(const Json& teachers_view);

    void note_pasted(const server::Classroom& after);
    void note_departures(const server::Classroom& after);
    void note_claim(const server::Pupil& pupil, WallTime date);
    void note_new_device(const server::Pupil& before, const server::Classroom& after);

    Tally& tally_;
    std::optional<server::Classroom> classroom_;
    std::set<Listing> listings_;

    std::map<std::string, Names> lists_by_id_;
    std::set<Names> lists_stored_;
    std::map<std::string, Claim> claims_by_id_;
    std::set<Claim> tapped_; ///< Picked from the names on show.
    std::set<Claim> typed_;
    std::set<Claim> claims_stored_;
    std::set<int> approvals_asked_;
    std::set<int> erasures_asked_;
    std::set<std::pair<int, int>> merges_asked_;
};

} // namespace kalah::simulation
