#include "hub/requests/room_requests.hpp"

#include "domain/rooms/seating.hpp"
#include "domain/rooms/view.hpp"
#include "domain/venues/rows.hpp"

namespace kalah::server {

namespace reply = protocol::reply;

OrError<Plan> RoomRequests::plan(const Visit& visit, Decision&& decision, std::function<void(const Venue&)> then) {
    if (!decision) {
        return tl::unexpected{std::move(decision.error())};
    }
    Plan plan{.then = std::move(then)};
    if (auto next = noting_return(visit.room, std::move(*decision), visit.caller.player(), visit.moment)) {
        plan.next = with_room(visit.venue, std::move(*next), visit.moment);
    }
    return plan;
}

OrError<Plan> RoomRequests::plan_change(const Visit& visit, Decision decision) {
    return plan(visit, std::move(decision), [this, caller = visit.caller, code = visit.room.code](const Venue& stored) {
        confirm(caller, stored, code);
    });
}

OrError<Plan> RoomRequests::plan_entry(const Visit& visit, Decision decision, Manner manner) {
    if (auto able = visit.caller.require_able_to_show(visit.room); decision && !able) {
        return tl::unexpected{std::move(able.error())};
    }
    if (decision && !audiences_.follows(visit.caller.session(), visit.room.code)) {
        if (auto fits = audiences_.require_place(visit.caller.session()); !fits) {
            return tl::unexpected{std::move(fits.error())};
        }
    }
    return plan(visit, std::move(decision),
                [this, caller = visit.caller, code = visit.room.code, manner](const Venue& stored) {
                    enter(caller, stored, code, manner);
                });
}

void RoomRequests::confirm(const Caller& caller, const Venue& venue, Code code) {
    const auto room = find_room(venue, code);
    attendance_.note_activity(venue.id, *room, caller.player());
    audiences_.send_state(caller.session(), venue.id, *room);
    caller.answer(reply::Ok{});
}

void RoomRequests::enter(const Caller& caller, const Venue& venue, Code code, Manner manner) {
    const auto room = find_room(venue, code);
    const auto joined =
        manner == Manner::playing && seat_of(*room, caller.player()) ? joined_as_player : joined_as_spectator;
    caller.reply(joined(*room, caller.player(), attendance_.presence_in(venue.id, *room)));
    audiences_.follow_room(caller.session(), venue, *room);
    caller.finish();
}

void RoomRequests::speak(const Caller& caller, const VenueId& id, const reply::Said& said, int member) {
    if (const auto allowed = quotas_.take_phrase(said.room, member); !allowed) {
        caller.answer(allowed.error());
        return;
    }
    const Frame frame = frame_of(protocol::encode_reply(said));
    audiences_.remark(id, said.room, frame);
    if (store_.shared()) {
        store_.announce({.venue = id, .message = std::string{said.room.symbols()} + *frame});
    }
    caller.answer(reply::Ok{});
}

void RoomRequests::handle(const Caller& caller, const request::Create& create) {
    const auto make = [create, host = caller.actor()](const Moment& moment) {
        return open_room(create, host, moment).map([](Room room) { return venue_for(std::move(room)); });
    };
    const auto welcome = [this, caller](const Venue& venue) {
        enter(caller, venue, private_room_in(venue)->code, Manner::playing);
    };
    const auto repeat = [this, caller](const Venue& venue, const Moment& moment) {
        return plan_entry({caller, venue, *private_room_in(venue), moment}, std::nullopt, Manner::playing);
    };
    entrance_.create(
        caller, {create.key ? key_alias(caller.player(), VenueKind::room, *create.key) : "", make, welcome, repeat});
}

void RoomRequests::handle(const Caller& caller, const request::Lookup& lookup) {
    const auto preview = [this, lookup](const Caller& from, const Venue& venue, const Moment& moment) -> OrError<Plan> {
        if (const WholeClass* whole = class_joined_by(venue, lookup.code)) {
            return from.plan_answer(
                class_preview(audiences_.scene_of(venue.id, *whole), from.player(), lookup.name, moment.date));
        }
        return room_reached_by(venue, lookup.code, from.player()).and_then([&](const Room* room) {
            return from.require_able_to_show(*room).map([&] {
                const RoomPresence presence = attendance_.presence_in(venue.id, *room);
                return from.plan_answer(room_preview(*room, lookup.code, from.player(), presence, moment.now));
            });
        });
    };
    entrance_.submit_by_code(caller, lookup.code, Freshness::presence, preview);
}

void RoomRequests::handle(const Caller& caller, const request::Join& join) {
    const auto admit = [this, join](const Caller& from, const Venue& venue, const Moment& moment) {
        return room_reached_by(venue, join.code, from.player()).and_then([&](const Room* room) {
            const Visit visit{from, venue, *room, moment};
            return plan_entry(visit, decide_join(venue, *room, join, from.actor(), presence_at(visit), moment),
                              Manner::playing);
        });
    };
    entrance_.submit_by_code(caller, join.code, Freshness::presence, admit);
}

void RoomRequests::handle(const Caller& caller, const request::Sit& sit) {
    submit_to_room(caller, sit.room, Freshness::venue, [this](const Visit& visit) {
        return plan_entry(visit, take_listed_seat(visit.room, visit.caller.actor(), visit.moment), Manner::playing);
    });
}

void RoomRequests::handle(const Caller& caller, const request::Watch& watch) {
    submit_to_room(caller, watch.room, Freshness::venue,
                   [this](const Visit& visit) { return plan_entry(visit, std::nullopt, Manner::watching); });
}

void RoomRequests::handle(const Caller& caller, const request::Leave& leave) {
    audiences_.unfollow_room(caller.session(), leave.room);
    caller.answer(reply::Ok{});
}

void RoomRequests::handle(const Caller& caller, const request::Move& move) {
    const auto play_move = [this, move, read_at = host_.steady_now(), arrived = time_.now()](const Visit& visit) {
        Moment moment = visit.moment;
        moment.queued = std::max(moment.now - arrived, Millis{0});
        Decision decision = decide(visit.room, move, visit.caller.player(), moment);
        const bool is_new = decision && *decision;
        auto planned = plan(visit, std::move(decision),
                            [this, caller = visit.caller, code = move.room, read_at, is_new](const Venue& stored) {
                                confirm(caller, stored, code);
                                if (is_new) {
                                    metrics_.count_move(host_.steady_now() - read_at);
                                }
                            });
        if (planned) {
            // Each move rewrites those before it, so a game that is drawn out on purpose must pay for its storage.
            constexpr std::size_t most_free_plies = 10'000;
            planned->is_free = is_new && visit.room.match.plies().size() < most_free_plies;
        }
        return planned;
    };
    submit_to_room(caller, move.room, Freshness::venue, play_move);
}

void RoomRequests::handle(const Caller& caller, const request::Claim& claim) {
    submit_to_room(caller, claim.room, Freshness::presence, [this, claim](const Visit& visit) {
        return plan_change(visit, decide(visit.room, claim, visit.caller.player(), presence_at(visit), visit.moment));
    });
}

void RoomRequests::handle(const Caller& caller, const request::Say& say) {
    submit_to_room(caller, say.room, Freshness::venue, [this, say](const Visit& visit) {
        return require_seat(visit.room, visit.caller.player()).and_then([&](Seat seat) {
            return plan(
                visit, std::nullopt,
                [this, from = visit.caller, said = reply::Said{say.room, seat, say.phrase},
                 member = visit.room.seats[seat]->id](const Venue& venue) { speak(from, venue.id, said, member); });
        });
    });
}

void RoomRequests::handle(const Caller& caller, const request::SeatLink& link) {
    submit_to_room(caller, link.room, Freshness::venue, [link](const Visit& visit) {
        const std::string secret = link.secret.value_or(new_secret(visit.moment.random));
        return plan(visit, add_seat_link(visit.room, visit.caller.player(), Digest::of(secret), visit.moment),
                    [from = visit.caller, secret](const Venue&) { from.answer(reply::Link{secret}); });
    });
}

void RoomRequests::handle(const Caller& caller, const request::SeatOpen& open) {
    const auto use_secret = [this, caller, open](const Venue& venue, const Moment& moment) -> OrError<Plan> {
        const auto room = find_room(venue, open.room);
        if (!room) {
            return nothing_there();
        }
        return plan_entry({caller, venue, *room, moment},
                          open_seat_link(*room, caller.player(), Digest::of(open.secret), moment), Manner::playing);
    };
    // The secret is too long to guess, and a wrong one looks like a wrong code, so there are no guesses to count.
    venues_.submit_by_alias(open.room.symbols(), caller.job(use_secret));
}

void RoomRequests::handle(const Caller& caller, const request::Reinvite& reinvite) {
    submit_to_room(caller, reinvite.room, Freshness::presence, [this, reinvite](const Visit& visit) {
        return plan(visit, decide(visit.room, reinvite, visit.caller.player(), presence_at(visit), visit.moment),
                    [from = visit.caller, code = reinvite.room](const Venue& stored) {
                        from.answer(reply::Invited{code, *find_room(stored, code)->invite});
                    });
    });
}

void RoomRequests::handle(const Caller& caller, const request::Alerts& alerts) {
    submit_to_room(caller, alerts.room, Freshness::venue, [this, alerts](const Visit& visit) {
        return set_alerts(visit.room, alerts, visit.caller.player()).and_then([&](const std::optional<Room>& next) {
            const auto sendable =
                next && alerts.subscription ? alerts_.require_sendable(*alerts.subscription) : OrError<void>{};
            return plan_change(visit, sendable.map([&] { return next; }));
        });
    });
}

} // namespace kalah::server
