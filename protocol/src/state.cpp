#include <kalah/protocol/state.hpp>

#include <kalah/protocol/game_json.hpp>

namespace kalah::protocol {

// Static rather than in an unnamed namespace, which argument-dependent lookup would not search.
static void write_json(JsonWriter& out, const PlayerView& player) {
    out.object([&] {
        out.field("id", player.id);
        out.field("name", player.name);
        out.field("connected", player.connected);
        out.field_if("bot", player.bot);
    });
}

static void write_json(JsonWriter& out, const ClockView& clock) {
    out.object([&] {
        out.field("south_ms", clock.remaining.south.count());
        out.field("north_ms", clock.remaining.north.count());
        out.field("running", clock.running);
        out.field("initial", clock.control.initial.count());
        out.field("increment", clock.control.increment.count());
    });
}

static void write_json(JsonWriter& out, const ClaimView& claim) {
    out.object([&] {
        out.field("by", claim.by);
        out.field("in_ms", claim.wait.count());
    });
}

namespace {

/// What most rooms lack is left out, since a state is sent for every move.
void write_occasional_fields(JsonWriter& out, const State& state) {
    if (!state.setup.has_usual_start()) {
        out.field("start", state.setup.start.notation());
    }
    if (state.half_points) {
        out.field("score", BySeat<HalfPoints>{{state.half_points->south}, {state.half_points->north}});
    }
    out.flag("can_abort", state.can_abort);
    out.flag("swapped", state.swapped);
    out.flag("listed", state.listed);
    out.field_if("claim", state.claim);
    if (!state.class_id.empty()) {
        out.field("class", state.class_id);
    }
}

void write_state_fields(JsonWriter& out, const State& state) {
    out.field("type", "state");
    out.field("room", state.room);
    out.field("seq", state.seq);
    out.field("step", state.step);
    out.field("game", state.game);
    out.field("status", state.status);
    out.field("rules", state.setup.rules);
    out.field("players", state.players);
    write_frame(out, state.board, state.last, state.result.has_value());
    out.field("can_swap", state.can_swap);
    out.field("moves", state.moves);
    out.field("clock", state.clock);
    out.field("offer", state.offer);
    out.field("spectators", state.spectators);
    out.field("result", state.result);
    write_occasional_fields(out, state);
}

} // namespace

void write_json(JsonWriter& out, const State& state) {
    out.object([&] { write_state_fields(out, state); });
}

std::string encode_state(const State& state) {
    return JsonWriter::document([&](JsonWriter& out) { write_state_fields(out, state); });
}

} // namespace kalah::protocol
