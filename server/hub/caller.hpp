#pragma once

#include <kalah/protocol/reply.hpp>

#include "hub/services.hpp"

namespace kalah::server {

/// Does nothing once the session's link has gone.
void send(Session& session, const protocol::Reply& reply, const protocol::RequestId& id = {});

/// Whoever is waiting for the answer to one request. Each request ends with one `answer`, `fail` or `finish`.
struct Caller {
    Services* services = nullptr;
    std::shared_ptr<Session> session;
    protocol::RequestId id;

    [[nodiscard]] const Actor& actor() const { return *session->actor; }
    [[nodiscard]] const PlayerId& player() const { return session->actor->player; }

    /// Sends the reply that carries the request's id.
    void reply(const protocol::Reply& message) const;
    /// Lets the session's next request in.
    void finish() const;
    void answer(const protocol::Reply& message) const;
    void fail(const protocol::Error& error) const;

    /// A job whose refusal is this caller's answer.
    [[nodiscard]] Job job(std::function<OrError<Plan>(Slot&, const Moment&)> decide) const;
};

// Guessing codes. Once an address has sent too many wrong ones, it is refused alike for right and wrong codes, so it
// learns nothing. Players who already belong to a venue are never refused.

[[nodiscard]] protocol::Error too_many_guesses();
[[nodiscard]] OrError<void> require_not_guessing(Services& services, const std::string& address, const Venue& venue,
                                                 const PlayerId& player);
/// Counts a `not_found` against the address, and gives the error to send.
[[nodiscard]] protocol::Error counted_as_guess(Services& services, const std::string& address, protocol::Error error);

/// How a request that creates a venue goes.
struct Creation {
    std::string key_alias; ///< Empty if the request had no key.
    std::function<OrError<Venue>(const Moment&)> make;
    std::function<void(Slot&)> welcome;
    /// For the venue that the same key made before.
    std::function<OrError<Plan>(Slot&, const Moment&)> repeat;
};

void create_venue(const Caller& caller, const Creation& creation);

} // namespace kalah::server
