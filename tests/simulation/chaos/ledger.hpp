#pragma once

#include <map>
#include <set>
#include <string>

#include "simulation/chaos/coverage.hpp"
#include "simulation/chaos/roll_ledger.hpp"
#include "simulation/chaos/room_entry.hpp"

namespace kalah::simulation {

/// Watches every commit land and every message leave, and throws the moment that they disagree.
class Ledger {
public:
    Ledger(Environment& environment, Tally& tally);
    Ledger(const Ledger&) = delete;
    Ledger& operator=(const Ledger&) = delete;
    ~Ledger();

    void note_request(const std::string& id, const Json& request, const std::string& token);

    [[nodiscard]] const RoomHistories& rooms() const { return rooms_; }
    [[nodiscard]] const RollLedger& roll() const { return roll_; }

private:
    /// A move or a swap, with where it was meant to be played.
    struct Intent {
        std::string room;
        std::int64_t step = 0;
        std::string action;

        auto operator<=>(const Intent&) const = default;
    };

    void note_stored(const server::Commit& commit);
    void note_class(const server::Commit& commit);
    void note_room(std::string_view stored);
    void check_opening(const RoomEntry& entry) const;
    void note_change(const std::string& room, const RoomEntry& before, const RoomEntry& after);
    [[nodiscard]] bool is_same_but_for_merges(RoomEntry before, const RoomEntry& after) const;
    void check_sent(const Json& message);
    void check_confirmed(const Intent& intent);
    void check_shown(const Json& state) const;

    Environment& environment_;
    Tally& tally_;
    RollLedger roll_{tally_};
    Coverage coverage_{tally_, environment_.wall_origin};
    RoomHistories rooms_;
    std::set<Variant> asked_for_rooms_;
    std::set<Variant> asked_for_class_;
    std::map<std::string, Intent> intents_by_id_;
    std::set<Intent> requested_;
    std::set<Intent> stored_;
    std::set<Intent> confirmed_;
};

} // namespace kalah::simulation
