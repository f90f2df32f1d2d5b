#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "simulation/world/world.hpp"

namespace kalah::simulation {

/// One person's device. It keeps its token from one connection to the next, and must not outlive its world.
class Client {
public:
    Client(World& world, std::string name);
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client();

    /// Makes this another window on that device, from the next connection.
    void share_token_of(const Client& other) { token_ = other.token_; }
    /// Makes this a device that the server has never seen, from the next connection.
    void draw_token();
    /// Drops any earlier connection, and sends `hello` without waiting.
    void connect(std::size_t node = 0);
    void disconnect(Millis noticed_after = Millis{0});
    [[nodiscard]] bool connected() const { return link_ && link_->is_open(); }

    /// Sends without waiting, and returns the request's id, which is unique in the world.
    std::string send(Json request);
    /// Null until it has arrived.
    [[nodiscard]] const Json* reply_to(const std::string& id) const;
    /// Runs the world until the reply arrives.
    Json request(Json request);
    /// The same, but throws if the reply is an error.
    Json call(const Json& request);

    /// The newest `state` of a room, or `class` message of a class, on this connection. Null if there is none.
    [[nodiscard]] const Json& view(const std::string& room_or_class) const;
    /// Runs the world until that view meets the condition.
    Json await(const std::string& room_or_class, const std::function<bool(const Json&)>& condition,
               Millis limit = Millis{20'000});

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& token() const { return token_; }
    [[nodiscard]] std::size_t states_received() const { return states_received_; }

private:
    void receive(const Json& message);

    World& world_;
    std::string name_;
    std::string token_;
    std::shared_ptr<FakeLink> link_;
    int requests_sent_ = 0;
    std::size_t states_received_ = 0;
    std::map<std::string, const Json*> replies_;
    std::map<std::string, const Json*> views_;
    /// A repeated move in such a room is answered with a state, but no later one follows, so it is not kept.
    std::set<std::string> rooms_left_;
};

} // namespace kalah::simulation
