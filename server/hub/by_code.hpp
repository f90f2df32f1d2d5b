#pragma once

#include "hub/caller.hpp"
#include "hub/room_feed.hpp"

namespace kalah::server {

/// Submits a job for the venue behind a code that the caller typed, which may be a guess.
/// `decide` takes the caller, the slot and the moment.
template <class Decide>
void submit_by_code(const Caller& caller, Code code, Decide decide) {
    const auto guarded = [caller, code, decide = std::move(decide)](Slot& slot, const Moment& moment) -> OrError<Plan> {
        const Session& session = *caller.session;
        if (!session.rooms.contains(code)) {
            if (auto fair = require_not_guessing(*caller.services, session.address, *slot.venue, caller.player());
                !fair) {
                return tl::unexpected{std::move(fair.error())};
            }
        }
        return decide(caller, slot, moment);
    };
    const auto refused = [caller, code](Slot* slot, const protocol::Error& error) {
        caller.reply(counted_as_guess(*caller.services, caller.session->address, error));
        if (error.code == ErrorCode::stale && slot != nullptr && slot->venue->rooms.contains(code)) {
            send_state(*caller.services, *slot, code, *caller.session);
        }
        caller.finish();
    };
    caller.services->venues.submit_by_alias(code.symbols(), {guarded, refused});
}

} // namespace kalah::server
