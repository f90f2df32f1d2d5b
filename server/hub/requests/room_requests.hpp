#pragma once

#include "domain/rooms/offers.hpp"
#include "domain/rooms/play.hpp"
#include "domain/rooms/tables.hpp"
#include "domain/venues/entry.hpp"
#include "hub/alerts/alerts.hpp"
#include "hub/requests/entrance.hpp"

namespace kalah::server {

/// A request that the rooms library can decide from the room and the player alone. It needs no handler of its own.
template <class Request>
concept PlainRoomRequest = requires(const Room& room, const Request& request, const PlayerId& player,
                                    const Moment& moment) {
    decide(room, request, player, moment);
};

/// Turns each request about a room into a job, and its outcome into a reply. The domain makes every decision.
class RoomRequests {
public:
    RoomRequests(Store& store, Host& host, const Timekeeper& time, Quotas& quotas, Metrics& metrics, VenueTable& venues,
                 Attendance& attendance, Audiences& audiences, const Alerts& alerts, Entrance& entrance)
        : store_{store}, host_{host}, time_{time}, quotas_{quotas}, metrics_{metrics}, venues_{venues},
          attendance_{attendance}, audiences_{audiences}, alerts_{alerts}, entrance_{entrance} {}

    template <PlainRoomRequest Request>
    void handle(const Caller& caller, const Request& request) {
        submit_to_room(caller, request.room, Freshness::venue, [this, request](const Visit& visit) {
            return plan_change(visit, decide(visit.room, request, visit.caller.player(), visit.moment));
        });
    }

    void handle(const Caller& caller, const request::Create& create);
    void handle(const Caller& caller, const request::Lookup& lookup);
    void handle(const Caller& caller, const request::Join& join);
    void handle(const Caller& caller, const request::Sit& sit);
    void handle(const Caller& caller, const request::Watch& watch);
    void handle(const Caller& caller, const request::Leave& leave);
    void handle(const Caller& caller, const request::Move& move);
    void handle(const Caller& caller, const request::Claim& claim);
    void handle(const Caller& caller, const request::Say& say);
    void handle(const Caller& caller, const request::SeatLink& link);
    void handle(const Caller& caller, const request::SeatOpen& open);
    void handle(const Caller& caller, const request::Reinvite& reinvite);
    void handle(const Caller& caller, const request::Alerts& alerts);

private:
    /// A caller in a room that is open to them, at the moment when their job decides.
    struct Visit {
        const Caller& caller;
        const Venue& venue;
        const Room& room;
        const Moment& moment;
    };
    enum class Manner : std::uint8_t { playing, watching };

    /// `decide` takes a `Visit`.
    template <class Decide>
    void submit_to_room(const Caller& caller, Code code, Freshness needs, Decide decide) {
        auto in_room = [code, decide = std::move(decide)](const Caller& from, const Venue& venue,
                                                          const Moment& moment) {
            return room_named_by(venue, code, from.player()).and_then([&](const Room* room) {
                return from.require_able_to_show(*room).and_then([&]() -> OrError<Plan> {
                    return decide(Visit{from, venue, *room, moment});
                });
            });
        };
        entrance_.submit_by_code(caller, code, needs, std::move(in_room));
    }

    [[nodiscard]] static OrError<Plan> plan(const Visit& visit, Decision&& decision,
                                            std::function<void(const Venue&)> then);
    /// Stores the decision, and sends the caller the new state and then `ok`.
    [[nodiscard]] OrError<Plan> plan_change(const Visit& visit, Decision decision);
    /// Stores the decision, and makes the caller follow the room.
    [[nodiscard]] OrError<Plan> plan_entry(const Visit& visit, Decision decision, Manner manner);
    [[nodiscard]] RoomPresence presence_at(const Visit& visit) const {
        return attendance_.presence_in(visit.venue.id, visit.room);
    }
    void confirm(const Caller& caller, const Venue& venue, Code code);
    void enter(const Caller& caller, const Venue& venue, Code code, Manner manner);
    void speak(const Caller& caller, const VenueId& id, const protocol::reply::Said& said, int member);

    Store& store_;
    Host& host_;
    const Timekeeper& time_;
    Quotas& quotas_;
    Metrics& metrics_;
    VenueTable& venues_;
    Attendance& attendance_;
    Audiences& audiences_;
    const Alerts& alerts_;
    Entrance& entrance_;
};

} // namespace kalah::server
