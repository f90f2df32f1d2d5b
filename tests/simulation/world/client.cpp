#include "simulation/world/client.hpp"

#include "simulation/world/violation.hpp"

namespace kalah::simulation {

Client::Client(World& world, std::string name) : world_{world}, name_{std::move(name)} { draw_token(); }

Client::~Client() { disconnect(); }

void Client::draw_token() { token_ = std::string(32, 't') + std::to_string(world_.random.bits()); }

void Client::connect(std::size_t node) {
    disconnect();
    views_.clear();
    rooms_left_.clear();
    link_ = world_.connect(node, [this](const Json& message) { receive(message); });
    send({{"type", "hello"}, {"protocol", 1}, {"name", name_}, {"token", token_}});
}

void Client::disconnect(Millis noticed_after) {
    if (connected()) {
        link_->hang_up(noticed_after);
    }
}

std::string Client::send(Json request) {
    std::string id = name_ + '#' + std::to_string(++requests_sent_);
    request["id"] = id;
    if (connected()) {
        link_->send(request.dump());
    }
    return id;
}

const Json* Client::reply_to(const std::string& id) const {
    const auto found = replies_.find(id);
    return found == replies_.end() ? nullptr : found->second;
}

Json Client::request(Json request) {
    const std::string what = "a reply to " + request.dump();
    const std::string id = send(std::move(request));
    world_.run_until(what, [&] { return reply_to(id) != nullptr; });
    return *reply_to(id);
}

Json Client::call(const Json& request) {
    Json reply = this->request(request);
    if (reply.at("type") == "error") {
        throw Violation{request.dump() + " got " + reply.dump()};
    }
    return reply;
}

const Json& Client::view(const std::string& room_or_class) const {
    static const Json none;
    const auto found = views_.find(room_or_class);
    return found == views_.end() ? none : *found->second;
}

Json Client::await(const std::string& room_or_class, const std::function<bool(const Json&)>& condition, Millis limit) {
    const auto holds = [&] { return !view(room_or_class).is_null() && condition(view(room_or_class)); };
    if (!world_.timeline.run_until(holds, limit)) {
        throw Violation{name_ + " waited in vain, and last saw " + view(room_or_class).dump()};
    }
    return view(room_or_class);
}

void Client::receive(const Json& message) {
    const std::string type = message.at("type");
    if (message.contains("id")) {
        if (!replies_.try_emplace(message["id"], &message).second) {
            throw Violation{"A request was answered twice: " + message.dump()};
        }
        if (type == "joined") {
            rooms_left_.erase(message.at("room").get<std::string>());
        }
    } else if (type == "state" && !rooms_left_.contains(message.at("room"))) {
        ++states_received_;
        const Json*& held = views_[message.at("room")];
        if (held != nullptr && message.at("seq") < held->at("seq")) {
            throw Violation{name_ + " was sent " + message.dump() + " after " + held->dump()};
        }
        held = &message;
    } else if (type == "class") {
        views_[message.at("class")] = &message;
    } else if (type == "left") {
        views_.erase(message.at("room").get<std::string>());
        rooms_left_.insert(message.at("room").get<std::string>());
    } else if (type == "class_left") {
        views_.erase(message.at("class").get<std::string>());
    }
}

} // namespace kalah::simulation
