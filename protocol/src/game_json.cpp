// Writes and reads the groups of fields whose form depends on the game: a setup and a frame.

#include <kalah/protocol/game_json.hpp>

#include "field_writer.hpp"
#include "shapes/state_shapes.hpp"

namespace kalah::protocol {
namespace {

struct RuleNames {
    std::vector<std::string_view> all{"game"};

    void optional(std::string_view name, const auto& /*value*/) { all.push_back(name); }
    void sparse(std::string_view name, const auto& value) { optional(name, value); }
};

/// A client's unknown rule is refused, because ignoring it would start a game that nobody asked for.
void refuse_unknown_rules(const FieldReader& rules) {
    RuleNames known;
    const Rules usual;
    house_rule_fields(known, usual);
    for (const JsonValue& rule : rules.json()) {
        if (std::ranges::find(known.all, rule.key) == known.all.end()) {
            rules.refuse(reasons::rule_unknown(excerpt(rule.key), known.all));
        }
    }
}

/// A server's rules may have fields that are not for this game. Those are skipped, and so is a starting position
/// that the game does not take.
void read_choices(const FieldReader& rules, RuleChoices& choices) {
    if (!rules.from_server() && rules.json().is<JsonValue::Object>()) {
        refuse_unknown_rules(rules);
    }
    rules.optional("game", choices.game);
    const GameTraits& game = traits_of(choices.game.value_or(Rules{}.game));
    if (!rules.from_server() || game.has_house_rules) {
        house_rule_fields(rules, choices);
    } else if (!game.takes_position) {
        choices.position.reset();
    }
}

/// Writes each pit once, though a game may allow several ways from it.
void write_legal_pits(JsonWriter& out, const Game& game) {
    int previous = 0;
    for (const Move move : game.legal_moves()) {
        if (move.pit != std::exchange(previous, move.pit)) {
            out.integer(move.pit);
        }
    }
}

} // namespace

void write_json(JsonWriter& out, const Rules& rules) {
    out.object([&] {
        const FieldWriter fields{out};
        fields.required("game", rules.game);
        if (traits_of(rules.game).has_house_rules) {
            house_rule_fields(fields, rules);
        }
    });
}

void read_json(const FieldReader& field, Rules& rules) {
    RuleChoices choices;
    read_choices(field, choices);
    field.accept(try_make_setup(choices).map([](const Setup& made) { return made.rules; }), rules);
}

void FieldWriter::setup(const Setup& chosen, std::string_view start_name) const {
    out.field("rules", chosen.rules);
    if (!chosen.has_usual_start()) {
        out.field(start_name, chosen.start.notation());
    }
}

void write_setup(JsonWriter& out, const Setup& setup) { FieldWriter{out}.setup(setup, "position"); }

void FieldReader::setup(Setup& chosen, std::string_view start_name) const {
    RuleChoices choices;
    optional(start_name, choices.position);
    if (const FieldReader rules = (*this)["rules"]) {
        read_choices(rules, choices);
    } else {
        rules.check(!from_server());
    }
    accept(try_make_setup(choices), chosen);
}

void FieldReader::setup(std::optional<Setup>& chosen) const {
    if ((*this)["rules"] || (*this)["position"]) {
        setup(chosen.emplace(), "position");
    }
}

void FieldReader::setup(std::optional<Setup>& chosen, constraint::Lenient) const {
    attempt(chosen, [](const FieldReader& trial, std::optional<Setup>& changed) { trial.setup(changed); });
}

void write_frame(JsonWriter& out, const Game& game, const std::optional<MoveReport>& last, bool ended) {
    const FieldWriter fields{out};
    fields.board({}, game);
    out.field("turn", ended ? std::nullopt : game.turn());
    out.key("legal").array([&] {
        if (!ended) {
            write_legal_pits(out, game);
        }
    });
    if (last) {
        out.key("last").object(
            [&] { std::visit([&](const auto& report) { last_move_fields(fields, report); }, *last); });
    } else {
        out.field("last", std::nullopt);
    }
}

void FieldWriter::board(const Rules& /*rules*/, const Game& game) const {
    std::visit([&](const auto& position) { out.field("board", position); }, game.position());
}

void FieldReader::frame(const Rules& rules, Game& game, std::optional<MoveReport>& last, bool /*ended*/) const {
    const auto read_over = [&]<class Position>(Position board) {
        board.turn.reset();
        required("board", board);
        optional("turn", board.turn);
        game = Game{board};
        if (const FieldReader field = (*this)["last"]) {
            typename Position::Report report;
            last_move_fields(field, report);
            last = std::move(report);
        }
    };
    std::visit(read_over, Game::start(rules).position());
}

} // namespace kalah::protocol
