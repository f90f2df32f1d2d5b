#pragma once

#include "online/activity.hpp"
#include "typed.hpp"

namespace kalah::cli {

/// A place at one room, as a player or a spectator.
class Table final : public Activity {
public:
    Table(Session& session, const protocol::reply::Joined& joined) : session_{session}, joined_{joined} {}

    /// What brings this place back on a new connection.
    [[nodiscard]] protocol::Request return_request() const;
    [[nodiscard]] bool is_over() const { return state_ && state_->status == protocol::Status::over; }
    void show_invitation();

    void hear(const Incoming& incoming) override;
    [[nodiscard]] bool has_begun() const override { return state_.has_value(); }
    [[nodiscard]] bool is_early(const std::string& line, Millis waited) const override;
    void obey(const std::string& line) override;
    [[nodiscard]] std::string prompt() const override;
    [[nodiscard]] bool is_finished() const override;
    [[nodiscard]] bool only_watches() const override { return !joined_.you; }

    /// The input has ended, and so has the short wait for the opponent's reply.
    [[nodiscard]] bool is_abandoned() const;

private:
    [[nodiscard]] std::optional<Seat> seat() const;
    [[nodiscard]] bool has_turn() const;
    [[nodiscard]] bool has_offered() const { return state_->offer && state_->offer->by == seat(); }
    [[nodiscard]] bool is_offered() const { return state_->offer && opponent(state_->offer->by) == seat(); }
    [[nodiscard]] std::string help() const;
    [[nodiscard]] Expected<protocol::Request> request_for(const Typed& typed) const;
    [[nodiscard]] Expected<protocol::Request> request_to_play(const Action& action) const;
    void hear_state(const protocol::State& state);
    void hear_reply(const protocol::Reply& reply, const std::optional<protocol::Request>& answers);

    Session& session_;
    protocol::reply::Joined joined_;
    std::optional<protocol::State> state_;
    Instant state_sent_;
    std::optional<Instant> last_progress_; ///< Set from the first command on.
};

} // namespace kalah::cli
