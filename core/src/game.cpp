#include <kalah/core/game.hpp>

namespace kalah {
namespace {

template <GamePosition P>
std::uint64_t count_sequences(const P& position, int depth) {
    const std::vector<Move> moves = position.legal_moves();
    if (depth == 1) {
        return moves.size();
    }
    std::uint64_t count = 0;
    for (const Move move : moves) {
        count += count_sequences(position.after(move), depth - 1);
    }
    return count;
}

} // namespace

const MoveSummary& summary_of(const MoveReport& report) {
    return std::visit([](const MoveSummary& summary) -> const MoveSummary& { return summary; }, report);
}

Game Game::start(const Rules& rules) {
    switch (rules.game) {
    case GameKind::lily:
        return Game{Lily::start(rules)};
    case GameKind::kalah:
        break;
    }
    return Game{Kalah::start(rules)};
}

Expected<Game> Game::parse(std::string_view text, const Rules& rules) {
    return std::visit(
        [&]<class P>(const P&) { return P::parse(text, rules).map([](const P& parsed) { return Game{parsed}; }); },
        start(rules).position_);
}

std::optional<Seat> Game::turn() const {
    return std::visit([](const auto& position) { return position.turn; }, position_);
}

BySeat<int> Game::stores() const {
    return std::visit([](const auto& position) { return position.stores(); }, position_);
}

std::optional<Seat> Game::leader() const {
    const auto [south, north] = stores();
    if (south == north) {
        return std::nullopt;
    }
    return south > north ? Seat::south : Seat::north;
}

bool Game::sows_both_ways() const {
    return std::visit([]<class P>(const P&) { return P::sows_both_ways; }, position_);
}

std::vector<Move> Game::legal_moves() const {
    return std::visit([](const auto& position) { return position.legal_moves(); }, position_);
}

Expected<Game::Played> Game::play(Move move) const {
    return std::visit(
        [move]<class P>(const P& position) -> Expected<Played> {
            if (auto objection = position.objection(move)) {
                return failure(std::move(*objection));
            }
            typename P::Report report;
            const Game next{position.after(move, &report)};
            return Played{next, std::move(report)};
        },
        position_);
}

std::string Game::notation() const {
    return std::visit([](const auto& position) { return position.notation(); }, position_);
}

std::uint64_t perft(const Game& game, int depth) {
    if (depth <= 0) {
        return 1;
    }
    return std::visit([depth](const auto& position) { return count_sequences(position, depth); }, game.position());
}

} // namespace kalah
