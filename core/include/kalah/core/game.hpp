#pragma once

#include <concepts>
#include <cstdint>
#include <variant>

#include <kalah/core/kalah.hpp>
#include <kalah/core/lily.hpp>

namespace kalah {

/// What a game must provide to be played here.
template <class P>
concept GamePosition = std::regular<P> && std::derived_from<typename P::Report, MoveSummary> &&
    requires(const P position, const Rules& rules, std::string_view text, Move move, typename P::Report* report) {
    { P::sows_both_ways } -> std::convertible_to<bool>;
    { P::start(rules) } -> std::same_as<P>;
    { P::parse(text, rules) } -> std::same_as<Expected<P>>;
    { position.notation() } -> std::same_as<std::string>;
    { position.turn } -> std::convertible_to<std::optional<Seat>>;
    { position.stores() } -> std::same_as<BySeat<int>>;
    { position.legal_moves() } -> std::same_as<std::vector<Move>>;
    { position.objection(move) } -> std::same_as<std::optional<std::string>>;
    { position.after(move, report) } -> std::same_as<P>;
};

template <GamePosition... Positions>
struct GameList {
    using Position = std::variant<Positions...>;
    using Report = std::variant<typename Positions::Report...>;
};

/// In the order of `GameKind`.
using Games = GameList<Kalah, Lily>;
using MoveReport = Games::Report;

[[nodiscard]] const MoveSummary& summary_of(const MoveReport& report);

/// A position of any game: the one interface through which rooms and classes know the rules.
class Game {
public:
    struct Played;

    explicit Game(Games::Position position) : position_{position} {}
    [[nodiscard]] static Game start(const Rules& rules);
    [[nodiscard]] static Expected<Game> parse(std::string_view text, const Rules& rules);

    /// Empty once the game is over.
    [[nodiscard]] std::optional<Seat> turn() const;
    [[nodiscard]] BySeat<int> stores() const;
    /// Whose store is fuller.
    [[nodiscard]] std::optional<Seat> leader() const;
    /// Whether a move needs a `way`.
    [[nodiscard]] bool sows_both_ways() const;
    [[nodiscard]] std::vector<Move> legal_moves() const;
    [[nodiscard]] Expected<Played> play(Move move) const;
    [[nodiscard]] std::string notation() const;

    /// For code that draws, encodes or searches a board, and so must know which game it is.
    [[nodiscard]] const Games::Position& position() const { return position_; }

    bool operator==(const Game&) const = default;

private:
    Games::Position position_;
};

struct Game::Played {
    Game game;
    MoveReport report;
};

/// The number of sequences of exactly `depth` moves.
[[nodiscard]] std::uint64_t perft(const Game& game, int depth);

} // namespace kalah
