#include "table.hpp"

#include <utility>

namespace kalah::bench {

Table::Table(Servers& servers, std::size_t seed, Action seated)
    : players_{servers.new_player(), servers.new_player()}, random_{seed + 1}, done_{std::move(seated)} {
    for (std::size_t who = 0; who < players_.size(); ++who) {
        players_.at(who)->on_state = [this, who](const Sight& sight) { see(who, sight); };
    }
    players_[0]->create([this](RoomCodes codes) {
        codes_ = std::move(codes);
        players_[1]->join(codes_);
    });
}

void Table::advance(Action done) {
    done_ = std::move(done);
    sent_at_ = Clock::now();
    const int step = awaited_step_++;
    if (over()) {
        players_[0]->offer_rematch(step);
        players_[1]->offer_rematch(step);
        south_ = 1 - south_;
    } else {
        mover_ = sight_.south_to_move ? south_ : 1 - south_;
        players_.at(mover_)->move(step, sight_.legal.at(random_() % sight_.legal.size()));
    }
}

void Table::see(std::size_t who, const Sight& sight) {
    if (sight.waiting || sight.step != awaited_step_ || std::exchange(seen_steps_.at(who), sight.step) == sight.step) {
        return;
    }
    seen_at_.at(who) = Clock::now();
    if (seen_steps_[0] == seen_steps_[1]) {
        sight_ = sight;
        std::exchange(done_, nullptr)();
    }
}

std::vector<std::unique_ptr<Table>> seat_tables(Servers& servers, std::size_t count) {
    std::vector<std::unique_ptr<Table>> tables;
    servers.driver().run_jobs(count, arrivals_at_once, [&](std::size_t number, Action done) {
        tables.push_back(std::make_unique<Table>(servers, number, std::move(done)));
    });
    return tables;
}

Audience::Audience(Servers& servers, const Table& table, std::size_t size) {
    servers.driver().run_jobs(size, arrivals_at_once, [&](std::size_t /*number*/, Action arrived) {
        Player& spectator = *spectators_.emplace_back(servers.new_player());
        spectator.on_state = [this, arrived = std::move(arrived), seen = -1](const Sight& sight) mutable {
            ++messages_;
            if (sight.step > newest_step_) {
                newest_step_ = sight.step;
                have_newest_ = 0;
            }
            have_newest_ += sight.step == newest_step_ && sight.step > seen ? 1 : 0;
            if (std::exchange(seen, sight.step) < 0) {
                arrived();
            }
        };
        spectator.watch(table.codes());
    });
}

} // namespace kalah::bench
