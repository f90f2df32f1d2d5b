#include "hub/hub.hpp"

#include <algorithm>
#include <unordered_map>

#include <kalah/core/overloaded.hpp>

#include "hub/chores.hpp"
#include "hub/following.hpp"
#include "hub/requests.hpp"

namespace kalah::server {
namespace {

constexpr Millis drain_check_interval{10};

void greet(const Caller& caller, const request::Hello& hello) {
    Session& session = *caller.session;
    if (hello.protocol != protocol::version) {
        caller.fail({ErrorCode::unsupported_protocol, "This server speaks protocol 1."});
        return;
    }
    const std::string token = hello.token ? *hello.token : new_secret(caller.services->random());
    const PlayerId player = PlayerId::of(token);
    if (session.actor && session.actor->player != player) {
        caller.fail({ErrorCode::bad_request, "This connection has said hello. To say it again, send the same token."});
        return;
    }
    session.actor = Actor{player, hello.name.value_or("Guest")};
    const HubSettings& settings = caller.services->settings;
    caller.answer(protocol::reply::Welcome{std::string{player.hex()}, token, settings.version, settings.urls,
                                           !settings.class_key.empty()});
}

protocol::Error hello_first() { return {ErrorCode::hello_first, "Send hello first."}; }

void dispatch(const Caller& caller, const OrError<protocol::Request>& request) {
    const bool greeted = caller.session->actor.has_value();
    if (!request) {
        caller.fail(greeted || request.error().code < ErrorCode::hello_first ? request.error() : hello_first());
        return;
    }
    const auto after_hello = [&](const auto& other) {
        if (!greeted) {
            caller.fail(hello_first());
        } else if (caller.services->draining) {
            caller.fail({ErrorCode::unavailable, "The server is restarting. Please reconnect and send that again."});
        } else {
            handle(caller, other);
        }
    };
    std::visit(Overloaded{[&](const request::Hello& hello) { greet(caller, hello); },
                          [&](const request::Ping&) { caller.answer(protocol::reply::Pong{}); }, after_hello},
               *request);
}

void refuse_excess(const Caller& caller) {
    Services& services = *caller.services;
    caller.fail({ErrorCode::rate_limited, "Too many requests. Slow down, and send that again."});
    if (!services.quotas.take(caller.session->excess_requests, services.settings.limits.refused_before_closing)) {
        caller.session->link->close(CloseReason::flooding);
    }
}

} // namespace

struct Hub::Parts {
    Parts(Store& store, Host& host, HubSettings settings) : services{store, host, std::move(settings)} {}

    Services services;
    std::unordered_map<SessionId, std::shared_ptr<Session>> sessions;
    SessionId last_session = 0;
};

Hub::Hub(Store& store, Host& host, HubSettings settings)
    : parts_{std::make_unique<Parts>(store, host, std::move(settings))} {}

Hub::~Hub() {
    // A waiting job holds its session, and a session holds the slots that it follows.
    for (const auto& [id, session] : parts_->sessions) {
        session->rooms.clear();
        session->classes.clear();
    }
}

Services& Hub::services() { return parts_->services; }

void Hub::start(std::function<void()> started) { start_chores(parts_->services, std::move(started)); }

void Hub::drain(std::function<void()> drained) {
    parts_->services.draining = true;
    if (std::ranges::any_of(parts_->sessions, [](const auto& entry) { return entry.second->answering; })) {
        parts_->services.host.after(drain_check_interval, [this, drained = std::move(drained)] { drain(drained); });
        return;
    }
    for (const auto& [id, session] : parts_->sessions) {
        session->link->close(CloseReason::restarting);
    }
    drained();
}

SessionId Hub::connect(Link& link, std::string address) {
    const SessionId id = ++parts_->last_session;
    parts_->sessions.emplace(
        id, std::make_shared<Session>(Session{.id = id, .link = &link, .address = std::move(address)}));
    parts_->services.metrics.connections = parts_->sessions.size();
    return id;
}

bool Hub::receive(SessionId session, std::string_view frame) {
    Services& services = parts_->services;
    protocol::Envelope envelope = protocol::decode_request(frame);
    const Caller caller{&services, parts_->sessions.at(session), std::move(envelope.id)};
    caller.session->answering = true;
    if (services.quotas.take(caller.session->requests, services.settings.limits.requests_per_connection)) {
        dispatch(caller, envelope.request);
    } else {
        refuse_excess(caller);
    }
    caller.session->paused = caller.session->answering;
    return !caller.session->paused;
}

bool Hub::greeted(SessionId session) const { return parts_->sessions.at(session)->actor.has_value(); }

void Hub::disconnect(SessionId session) {
    const auto entry = parts_->sessions.extract(session);
    unfollow_all(parts_->services, *entry.mapped());
    entry.mapped()->link = nullptr;
    parts_->services.metrics.connections = parts_->sessions.size();
}

} // namespace kalah::server
