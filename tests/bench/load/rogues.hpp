#pragma once

#include "meter.hpp"
#include "player.hpp"

namespace kalah::bench {

/// Clients that misbehave beside the honest games, and come back for more whenever they are cut off.
class Rogues {
public:
    /// Starts `count` of each kind. They follow the rooms named.
    Rogues(Servers& servers, std::vector<std::string> rooms, std::size_t count);
    Rogues(const Rogues&) = delete;
    Rogues& operator=(const Rogues&) = delete;
    ~Rogues() = default;

    /// How many visits each kind has made.
    [[nodiscard]] Figures visits() const { return visits_; }

private:
    using Slot = std::shared_ptr<Wire>;
    using Misdeed = void (Rogues::*)(const Slot& wire);

    struct Kind {
        const char* name;
        Misdeed misdeed;
        std::chrono::seconds stay; ///< Then it vanishes, if it is still there, and the next one comes.
    };

    void visit(const Kind& kind, Slot& slot);
    void follow_rooms(const Slot& wire, std::size_t count);

    void flood(const Slot& wire);
    void stall(const Slot& wire);
    void vanish(const Slot& wire);
    void go_silent(const Slot& wire);

    Servers& servers_;
    std::vector<std::string> rooms_;
    std::size_t next_room_ = 0;
    std::vector<Slot> slots_;
    Figures visits_ = Figures::object();
};

} // namespace kalah::bench
