#include <kalah/core/setup.hpp>

#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"

namespace kalah::fuzz {
namespace {

void check_playable(Game game, const Rules& rules, std::size_t choice) {
    for (int ply = 0; ply < 8; ++ply) {
        require(Game::parse(game.notation(), rules) == game, "a position reads back from its notation");
        const std::vector<Move> moves = game.legal_moves();
        require(moves.empty() == !game.turn(), "only a finished game has no moves");
        if (moves.empty()) {
            return;
        }
        game = game.play(moves[choice++ % moves.size()]).value().game;
    }
}

void check_rule_choices(std::string_view text) {
    RuleChoices choices;
    for (const std::string_view line : lines_of(text)) {
        const std::size_t equals = line.find('=');
        const auto chosen = try_with_choice(choices, line.substr(0, equals), line.substr(equals + 1));
        if (!accepted(chosen)) {
            return;
        }
        choices = *chosen;
    }
    if (const auto setup = try_make_setup(choices); accepted(setup)) {
        require(setup->start.turn().has_value(), "a game does not start finished");
        require(try_make_setup(choices_for(*setup)).value() == *setup, "a setup reads back from its choices");
        check_playable(setup->start, setup->rules, text.size());
    }
}

} // namespace

void check_position(std::string_view bytes) {
    for (const Rules& rules : {Rules{}, Rules{.capture = Capture::empty, .leftovers = Leftovers::finisher},
                               Rules{.sowing = Sowing::avalanche, .ending = Ending::mover},
                               Rules{.game = GameKind::lily}, Rules{.game = GameKind::oware}}) {
        if (const auto game = Game::try_parse(bytes, rules); accepted(game)) {
            check_playable(*game, rules, bytes.size());
        }
    }
    check_rule_choices(bytes);
}

} // namespace kalah::fuzz
