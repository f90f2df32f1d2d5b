#include "online/connection.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include <kalah/core/overloaded.hpp>

#include "failure.hpp"

namespace kalah::cli {
namespace {

constexpr Millis ping_after{5'000};
constexpr Millis silence_limit{12'000};
constexpr Millis greeting_limit{10'000};
constexpr Millis reply_limit{15'000};
constexpr Millis call_limit{20'000};
constexpr Millis resend_pause{1'000};
constexpr Millis shortest_pause{100};
constexpr Millis longest_pause{2'000};
constexpr Millis longest_delay{1'000};
constexpr std::size_t max_backlog = 64;

/// Spread out, so that a restarted server's clients do not all return at once.
Millis longer_pause(Millis pause) {
    std::random_device source;
    const Millis ceiling = std::clamp(pause * 2, shortest_pause, longest_pause);
    return Millis{std::uniform_int_distribution<Millis::rep>{ceiling.count() * 3 / 4, ceiling.count()}(source)};
}

bool is_temporary(const protocol::Error& error) {
    return error.code == protocol::ErrorCode::unavailable || error.code == protocol::ErrorCode::rate_limited;
}

/// A limit on offers or phrases is an answer to pass on; one on moves only asks for patience.
bool should_resend(const protocol::Request& request, bool follows, const protocol::Error& error) {
    const bool must_arrive = follows || std::holds_alternative<protocol::request::Move>(request) ||
                             std::holds_alternative<protocol::request::Swap>(request);
    return must_arrive ? is_temporary(error) : error.code == protocol::ErrorCode::unavailable;
}

} // namespace

Connection::Connection(const Endpoint& endpoint, protocol::request::Hello hello, Observer observer)
    : address_{endpoint.address}, hello_{std::move(hello)}, observer_{std::move(observer)}, socket_{endpoint} {
    while (!online()) {
        std::ignore = advance(instant_now() + greeting_limit);
    }
}

void Connection::send(protocol::Request request) {
    pending_.push_back({.id = ++last_id_, .request = std::move(request)});
    send_due();
}

protocol::ServerMessage Connection::call(protocol::Request request) {
    send(std::move(request));
    const protocol::RequestId id = last_id_;
    for (const Instant deadline = instant_now() + call_limit; instant_now() < deadline;) {
        News news = advance(deadline);
        auto* incoming = std::get_if<Incoming>(&news);
        if (incoming != nullptr && incoming->message.id == id) {
            return std::move(incoming->message);
        }
        if (incoming != nullptr && backlog_.size() < max_backlog) {
            backlog_.push_back(std::move(news));
        }
    }
    throw Failure{"The server at " + address_.url() + " gave no usable answer. Try again in a while."};
}

Connection::News Connection::next(Instant deadline) {
    if (backlog_.empty()) {
        return advance(deadline);
    }
    News news = std::move(backlog_.front());
    backlog_.pop_front();
    return news;
}

Connection::News Connection::advance(Instant deadline) {
    if (News news = keep_time(); !std::holds_alternative<std::monostate>(news)) {
        return news;
    }
    const auto greet = [this](Socket::Opened) {
        probed_ = instant_now();
        socket_.send(protocol::encode_request(hello_));
        return News{};
    };
    return std::visit(Overloaded{greet, [](Socket::Nothing) { return News{}; },
                                 [this](const Socket::Frame& frame) { return receive(frame.text); },
                                 [this](const Socket::Closed& closed) { return lose(closed.why); }},
                      socket_.wait(std::min(deadline, next_alarm())));
}

Connection::News Connection::keep_time() {
    const Instant now = instant_now();
    if (now < next_alarm()) {
        return {};
    }
    if (phase_ == Phase::resting) {
        phase_ = Phase::greeting;
        phase_began_ = now;
        socket_.open();
        return {};
    }
    const auto overdue = [now](const Pending& pending) { return pending.sent && now - *pending.sent >= reply_limit; };
    if (!online() || now - heard_ >= silence_limit || std::any_of(pending_.begin(), pending_.end(), overdue)) {
        return lose("it is not answering");
    }
    if (!probed_ && now - heard_ >= ping_after) {
        probed_ = now;
        socket_.send(protocol::encode_request(protocol::request::Ping{}));
    }
    send_due();
    return {};
}

void Connection::send_due() {
    const Instant now = instant_now();
    for (Pending& pending : pending_) {
        if (online() && !pending.sent && pending.due <= now) {
            pending.sent = now;
            socket_.send(protocol::encode_request(pending.request, pending.id));
        }
    }
}

Instant Connection::next_alarm() const {
    if (!online()) {
        return phase_began_ + (phase_ == Phase::resting ? pause_ : greeting_limit);
    }
    Instant alarm = heard_ + (probed_ ? silence_limit : ping_after);
    for (const Pending& pending : pending_) {
        alarm = std::min(alarm, pending.sent ? *pending.sent + reply_limit : pending.due);
    }
    return alarm;
}

Connection::News Connection::receive(const std::string& frame) {
    heard_ = instant_now();
    const auto probed = std::exchange(probed_, std::nullopt);
    auto message = protocol::decode_server_message(frame);
    if (!message) {
        return Unreadable{std::move(message.error())};
    }
    if (probed && (!online() || message->reply<protocol::reply::Pong>() != nullptr)) {
        delay_ = std::min(time_since(*probed) / 2, longest_delay);
    }
    observer_(*message, frame);
    if (!online()) {
        return receive_greeting(*message);
    }
    const auto answered = std::find_if(pending_.begin(), pending_.end(), [&](const Pending& pending) {
        return message->id == protocol::RequestId{pending.id};
    });
    if (answered == pending_.end()) {
        return Incoming{std::move(*message)};
    }
    const auto* error = message->reply<protocol::Error>();
    if (error != nullptr && should_resend(answered->request, answered->follows, *error)) {
        answered->sent.reset();
        const bool first_time = std::exchange(answered->due, heard_ + resend_pause) == Instant{};
        return first_time ? News{Delayed{error->message}} : News{};
    }
    Incoming incoming{std::move(*message), std::move(answered->request)};
    pending_.erase(answered);
    return incoming;
}

Connection::News Connection::receive_greeting(const protocol::ServerMessage& message) {
    if (const auto* error = message.reply<protocol::Error>()) {
        if (welcome_ && is_temporary(*error)) {
            return lose(error->message);
        }
        throw Failure{error->message};
    }
    const auto* welcome = message.reply<protocol::reply::Welcome>();
    if (welcome == nullptr) {
        return {};
    }
    welcome_ = *welcome;
    phase_ = Phase::online;
    phase_began_ = heard_;
    auto place = pending_.begin();
    for (const protocol::Request& repeated : follows_) {
        place = std::next(pending_.insert(place, Pending{.id = ++last_id_, .request = repeated, .follows = true}));
    }
    send_due();
    return Online{};
}

Connection::News Connection::lose(const std::string& why) {
    if (!welcome_) {
        throw Failure{cannot_reach(address_, why)};
    }
    socket_.close();
    const Instant now = instant_now();
    const bool was_online = online();
    // A server that welcomes and then hangs up is tried no faster than one that is down.
    pause_ = longer_pause(was_online && now - phase_began_ > ping_after ? Millis{0} : pause_);
    phase_ = Phase::resting;
    phase_began_ = now;
    probed_.reset();
    std::erase_if(pending_, [](const Pending& pending) { return pending.follows; });
    for (Pending& pending : pending_) {
        pending.sent.reset();
    }
    return was_online ? News{Offline{why}} : News{};
}

} // namespace kalah::cli
