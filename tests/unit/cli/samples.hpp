#pragma once

#include <random>

#include <doctest/doctest.h>

#include <kalah/core/record.hpp>
#include <kalah/protocol/state.hpp>

namespace kalah::samples {

inline bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

inline Match match_after(const RuleChoices& choices, std::string_view moves) {
    return Match::replay(make_setup(choices).value(), moves).value();
}

/// Any game and house rules, stopped anywhere up to its end.
inline Match random_match(std::mt19937& random) {
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    RuleChoices choices{.pits = 1 + below(9),
                        .stones = 1 + below(12),
                        .capture = static_cast<Capture>(below(3)),
                        .leftovers = static_cast<Leftovers>(below(2)),
                        .pie = below(2) == 0};
    if (below(5) == 0) {
        choices.position = "3,0,14/2 1,2,5/7 n";
    }
    Match match{make_setup(below(4) == 0 ? RuleChoices{.game = GameKind::lily} : choices).value()};
    for (int plies = below(80); plies > 0 && match.game().turn(); --plies) {
        const std::vector<Move> moves = match.game().legal_moves();
        const Move move = moves[random() % moves.size()];
        REQUIRE(match.play(match.can_swap() && below(2) == 0 ? Action{Swap{}} : move));
    }
    return match;
}

inline protocol::State state_of(const Match& match) {
    return {.room = protocol::Code::parse("K7M2-QX9P").value(),
            .seq = 2,
            .step = std::ssize(match.plies()),
            .game = "K7M2QX9P-1",
            .status = match.result() ? protocol::Status::over : protocol::Status::playing,
            .setup = match.setup(),
            .players = {protocol::PlayerView{1, "Ada", true}, protocol::PlayerView{2, "Kofi", true}},
            .board = match.game(),
            .last = match.last(),
            .moves = match.moves_text(),
            .can_swap = match.can_swap(),
            .swapped = match.swapped(),
            .result = match.result()};
}

} // namespace kalah::samples
