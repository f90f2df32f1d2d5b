#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <kalah/core/setup.hpp>

namespace kalah {

/// The pie rule: the players exchange seats and the board stays.
struct Swap {
    bool operator==(const Swap&) const = default;
};

using Action = std::variant<Move, Swap>;

/// A move's text, or "swap".
[[nodiscard]] std::string to_string(const Action& action);
[[nodiscard]] std::optional<Action> parse_action(std::string_view text);

struct Ply {
    Seat seat = Seat::south; ///< Where the player sat at the time.
    Action action;

    bool operator==(const Ply&) const = default;
};

enum class Reason : std::uint8_t { stones, resigned, time, agreed, abandoned, aborted, teacher };
constexpr auto enum_names(Reason) {
    return name_list("stones", "resigned", "time", "agreed", "abandoned", "aborted", "teacher");
}

struct Result {
    std::optional<Seat> winner;
    Reason reason = Reason::stones;

    /// Two for a win and one for a draw.
    [[nodiscard]] constexpr int half_points_for(Seat seat) const {
        if (!winner) {
            return 1;
        }
        return winner == seat ? 2 : 0;
    }
    bool operator==(const Result&) const = default;
};

/// A game from its start: the position with its history, and the pie rule, which depends on that history.
class Match {
public:
    Match() = default;
    explicit Match(const Setup& setup) : setup_{setup}, game_{setup.start} {}
    /// The strict inverse of `moves_text`.
    [[nodiscard]] static Expected<Match> replay(const Setup& setup, std::string_view moves_text);

    /// Acts for the side to move. A refusal leaves the match as it was.
    [[nodiscard]] Expected<void> play(const Action& action);
    /// The match as it stood after its first `plies`.
    [[nodiscard]] Match rewound_to(std::size_t plies) const;

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const std::vector<Ply>& plies() const { return plies_; }
    /// The latest sowing. A swap leaves it in place.
    [[nodiscard]] const std::optional<MoveReport>& last() const { return last_; }
    [[nodiscard]] bool can_swap() const;
    [[nodiscard]] bool swapped() const { return swap_index_.has_value(); }
    [[nodiscard]] bool both_have_moved() const { return has_moved_.south && has_moved_.north; }
    /// Where the player who made that ply sits now.
    [[nodiscard]] Seat author_of(std::size_t ply) const;
    /// The index of the latest ply by the player who now sits in `seat`.
    [[nodiscard]] std::optional<std::size_t> latest_ply_by(Seat seat) const;
    /// Set once the stones have decided the game.
    [[nodiscard]] std::optional<Result> result() const;
    /// A turn to a word: "3-6 swap 2".
    [[nodiscard]] const std::string& moves_text() const { return moves_text_; }

    bool operator==(const Match&) const = default;

private:
    Setup setup_;
    Game game_ = setup_.start;
    std::vector<Ply> plies_;
    std::optional<MoveReport> last_;
    std::optional<std::size_t> swap_index_;
    BySeat<bool> has_moved_;
    std::string moves_text_; // Kept as play goes, because every broadcast and every commit carries it.
};

} // namespace kalah
