#pragma once

#include <list>

#include "simulation/chaos/ledger.hpp"
#include "simulation/world/client.hpp"

namespace kalah::simulation {

/// A client that follows the protocol page: it reconnects to any node, follows again what it followed, and resends
/// whatever was unanswered or `unavailable`. What it wants is up to a subclass.
class Person {
public:
    Person(World& world, Ledger& ledger, std::string name);
    Person(const Person&) = delete;
    Person& operator=(const Person&) = delete;
    virtual ~Person() = default;

    /// Deals with replies and a lost connection. With `acting`, it may also do something new.
    void take_turn(bool acting);

    [[nodiscard]] Client& client() { return client_; }
    [[nodiscard]] bool settled() const { return client_.connected() && unanswered_.empty(); }
    /// The rooms and classes that it believes it follows, each with the request that follows it again.
    [[nodiscard]] const std::map<std::string, Json>& followed() const { return followed_; }
    /// Its first `joined` or `class_joined`, or null.
    [[nodiscard]] const Json& admission() const { return admission_; }

protected:
    /// Asks to follow whatever it should be following.
    virtual void find_place() = 0;
    virtual void act() = 0;
    /// Takes the reply to a `lookup`.
    virtual void note_found(const Json& /*lookup*/, const Json& /*found*/) {}

    void ask(Json request);
    /// Does one of the things that a player does, well or badly timed.
    void play_in(const std::string& room);
    /// Leaves behind the old device, and all that it followed.
    void take_another_device();
    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] Random& random() { return world_.random; }

private:
    struct Asked {
        Json request;
        std::string id;
    };

    void reconnect();
    void send(Asked& asked);
    /// Returns false if the request must be sent again.
    bool take_reply(const Json& request, const Json& reply);
    void note_admission(const Json& reply);
    Json choose_request(const Json& state, const std::string& seat);

    World& world_;
    Ledger& ledger_;
    Client client_;
    std::list<Asked> unanswered_;
    std::map<std::string, Json> followed_;
    std::map<std::string, Json> player_ids_;
    Json admission_;
    Json latest_move_;
};

} // namespace kalah::simulation
