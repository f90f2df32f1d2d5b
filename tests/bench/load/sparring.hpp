#pragma once

#include "player.hpp"
#include "session.hpp"

namespace kalah::bench {

/// Plays the computer's strongest level, game after game, and answers at once so that it is always thinking.
class Sparring {
public:
    explicit Sparring(Servers& servers);

    /// How often it has been the computer's turn.
    [[nodiscard]] int searches() const { return searches_; }

private:
    void start_game();
    void see(const Sight& sight);

    Session session_;
    std::string room_;
    int answered_step_ = -1;
    int searches_ = 0;
};

} // namespace kalah::bench
