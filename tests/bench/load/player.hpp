#pragma once

#include <memory>
#include <string>
#include <vector>

#include "wire.hpp"

namespace kalah::bench {

/// The little of a `state` that it takes to play.
struct Sight {
    int step = 0;
    bool waiting = false;
    bool south_to_move = false;
    std::vector<int> legal; ///< Empty once the game is over.
};

[[nodiscard]] inline bool is_state(std::string_view json) { return json.starts_with(R"({"type":"state")"); }
[[nodiscard]] Sight read_state(std::string_view state);

struct RoomCodes {
    std::string room;
    std::string invite;
};

/// One connection to a server of any kind. It enters one room, and destroying it hangs up.
class Player {
public:
    Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    /// Connects and does no more than the server demands.
    virtual void idle(Action done) = 0;
    virtual void create(std::function<void(RoomCodes)> done) = 0;
    virtual void join(const RoomCodes& codes) = 0;
    virtual void watch(const RoomCodes& codes) = 0;
    virtual void move(int step, int pit) = 0;
    virtual void offer_rematch(int step) = 0;

    std::function<void(const Sight&)> on_state;
};

[[nodiscard]] std::unique_ptr<Player> make_json_player(Driver& driver, Port port);
[[nodiscard]] std::unique_ptr<Player> make_colyseus_player(Driver& driver, Port port);

/// The servers under test, which take new players in turn.
class Servers {
public:
    Servers(Driver& driver, std::vector<Port> ports, bool colyseus)
        : driver_{driver}, ports_{std::move(ports)}, colyseus_{colyseus} {}

    [[nodiscard]] Driver& driver() const { return driver_; }
    [[nodiscard]] Port next_port() { return ports_.at(turn_++ % ports_.size()); }
    [[nodiscard]] std::unique_ptr<Player> new_player() {
        return (colyseus_ ? make_colyseus_player : make_json_player)(driver_, next_port());
    }

private:
    Driver& driver_;
    std::vector<Port> ports_;
    bool colyseus_;
    std::size_t turn_ = 0;
};

/// What follows the first `key` in a message. Searching is several times cheaper than parsing.
[[nodiscard]] inline std::string_view after(std::string_view message, std::string_view key) {
    const auto found = message.find(key);
    if (found == std::string_view::npos) {
        throw std::runtime_error{"No " + std::string{key} + " in " + std::string{message}};
    }
    return message.substr(found + key.size());
}

/// The value of the first string field of this name in compact JSON.
[[nodiscard]] inline std::string text_field(std::string_view json, const std::string& name) {
    const std::string_view value = after(json, '"' + name + "\":\"");
    return std::string{value.substr(0, value.find('"'))};
}

} // namespace kalah::bench
