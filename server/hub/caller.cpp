#include "hub/caller.hpp"

#include <spdlog/spdlog.h>

#include "hub/following.hpp"

namespace kalah::server {
namespace {

constexpr int creation_attempts = 4;

void find_or_create(const Caller& caller, const Creation& creation, int attempts_left);

void create_afresh(const Caller& caller, const Creation& creation, int attempts_left) {
    Services& services = *caller.services;
    auto venue = creation.make(services.moment()).and_then([&](Venue made) {
        return require_room_to_follow(services, *caller.session).map([&] { return std::move(made); });
    });
    if (venue && !services.quotas.take(caller.session->address, Quota::venues)) {
        venue = refuse(ErrorCode::rate_limited, "Too many rooms have been made from your network. Try again later.");
    }
    if (!venue) {
        caller.fail(venue.error());
        return;
    }
    const auto try_again = [caller, creation, attempts_left] {
        if (attempts_left > 1) {
            find_or_create(caller, creation, attempts_left - 1);
        } else {
            caller.fail(store_unavailable());
        }
    };
    services.venues.create(std::move(*venue), creation.key_alias,
                           {.stored = creation.welcome,
                            .taken = try_again,
                            .refused = [caller](const protocol::Error& error) { caller.fail(error); }});
}

void find_or_create(const Caller& caller, const Creation& creation, int attempts_left) {
    if (creation.key_alias.empty()) {
        create_afresh(caller, creation, attempts_left);
        return;
    }
    const auto refused = [caller, creation, attempts_left](Slot* slot, const protocol::Error& error) {
        if (slot == nullptr && error.code == ErrorCode::not_found) {
            create_afresh(caller, creation, attempts_left);
        } else {
            caller.fail(error);
        }
    };
    caller.services->venues.submit_by_alias(creation.key_alias, {creation.repeat, refused});
}

} // namespace

void send(Session& session, const protocol::Reply& reply, const protocol::RequestId& id) {
    if (session.link != nullptr) {
        session.link->reply(std::make_shared<const std::string>(protocol::encode_reply(reply, id)));
    }
}

void Caller::reply(const protocol::Reply& message) const {
    if (const auto* error = std::get_if<protocol::Error>(&message)) {
        services->metrics.count_refusal(error->code);
        // Only the code: a message can hold a pupil's name.
        spdlog::debug("Refused a request on connection {}: {}", session->id, name_of(error->code));
    }
    if (id || !std::holds_alternative<protocol::reply::Ok>(message)) {
        send(*session, message, id);
    }
}

void Caller::finish() const {
    session->answering = false;
    if (std::exchange(session->paused, false) && session->link != nullptr) {
        session->link->resume();
    }
}

void Caller::answer(const protocol::Reply& message) const {
    reply(message);
    finish();
}

void Caller::fail(const protocol::Error& error) const { answer(error); }

Job Caller::job(std::function<OrError<Plan>(Slot&, const Moment&)> decide) const {
    return {std::move(decide), [caller = *this](Slot*, const protocol::Error& error) { caller.fail(error); }};
}

protocol::Error too_many_guesses() {
    return {ErrorCode::rate_limited, "Too many wrong codes have come from your network. Wait a minute and try again."};
}

OrError<void> require_not_guessing(Services& services, const std::string& address, const Venue& venue,
                                   const PlayerId& player) {
    if (!belongs_to(venue, player) && !services.quotas.has_left(address, Quota::wrong_codes)) {
        return tl::unexpected{too_many_guesses()};
    }
    return {};
}

protocol::Error counted_as_guess(Services& services, const std::string& address, protocol::Error error) {
    if (error.code == ErrorCode::not_found && !services.quotas.take(address, Quota::wrong_codes)) {
        return too_many_guesses();
    }
    return error;
}

void create_venue(const Caller& caller, const Creation& creation) {
    find_or_create(caller, creation, creation_attempts);
}

} // namespace kalah::server
