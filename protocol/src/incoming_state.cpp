#include <cmath>

#include "incoming_value.hpp"

namespace kalah::protocol::incoming {
namespace {

constexpr std::size_t max_moves_length = 20'000;

std::uint8_t read_stones(Value count) { return static_cast<std::uint8_t>(count.integer(0, max_stones)); }

int read_pad_number(Value pad) { return pad.integer(1, Lily::pad_count); }

Millis read_millis(Value time) { return Millis{time.wide(0, std::int64_t{1} << 40U)}; }

Game read_kalah(Value board, const Rules& rules, std::optional<Seat> turn) {
    Kalah position = Kalah::start(rules);
    position.turn = turn;
    position.sides = board.by_seat([&](Value side) {
        const auto pits = side["pits"].each(read_stones);
        side["pits"].require(pits.size() == position.width);
        Kalah::Side row{.store = read_stones(side["store"])};
        std::copy(pits.begin(), pits.end(), row.pits.begin());
        return row;
    });
    return Game{position};
}

Game read_lily(Value board, std::optional<Seat> turn) {
    const auto pads = board["pads"].each([](Value pad) {
        const auto counts = pad.each(read_stones);
        pad.require(counts.size() == 2 && counts.front() + counts.back() < Lily::full_pad);
        return Lily::Pad{counts.front(), counts.back()};
    });
    board["pads"].require(pads.size() == Lily::pad_count);
    Lily position{.supply = board.by_seat([](Value side) { return read_stones(side["supply"]); }),
                  .store = board.by_seat([](Value side) { return read_stones(side["store"]); }),
                  .turn = turn};
    std::copy(pads.begin(), pads.end(), position.pads.begin());
    return Game{position};
}

Place read_place(Value place) {
    const std::string text = place.text();
    const bool is_pit = text.size() == 2 && text[1] >= '1' && text[1] <= '9';
    place.require((text.starts_with('s') || text.starts_with('n')) && (text.size() == 1 || is_pit));
    return {text[0] == 's' ? Seat::south : Seat::north, static_cast<std::uint8_t>(is_pit ? text[1] - '0' : 0)};
}

LilyReport::Drop read_drop(Value drop) {
    return {read_pad_number(drop["pad"]), drop["colour"].choice<Seat>(), drop["five"].known<Seat>()};
}

MoveReport read_last(Value last, GameKind game) {
    const MoveSummary summary{.seat = last["seat"].choice<Seat>(),
                              .move = read_move(last),
                              .extra_turn = last["extra_turn"].is_true(),
                              .captured = last["captured"].integer(0, max_stones),
                              .swept = last["swept"].maybe([](Value swept) {
                                  return swept.by_seat([](Value gain) { return gain.integer(0, max_stones); });
                              })};
    if (game == GameKind::lily) {
        return LilyReport{summary, last["supplied"].is_true(), last["drops"].each(read_drop),
                          last["taken"].each(read_pad_number)};
    }
    return KalahReport{summary, last["path"].each(read_place), last["taken"].each(read_place)};
}

PlayerView read_player(Value player) {
    return {player["id"].integer(-1), player["name"].text(max_title_length), player["connected"].is_true(),
            player["bot"].maybe([](Value level) { return level.integer(); })};
}

ClockView read_clock(Value clock) {
    return {clock["initial"] ? read_time_control(clock) : TimeControl{},
            {read_millis(clock["south_ms"]), read_millis(clock["north_ms"])},
            clock["running"].known<Seat>()};
}

std::optional<OpenOffer> read_offer(Value offer) {
    const auto what = offer ? offer["what"].known<OfferKind>() : std::nullopt;
    return what ? std::optional{OpenOffer{*what, offer["by"].choice<Seat>()}} : std::nullopt;
}

ClaimView read_claim(Value claim) { return {claim["by"].choice<Seat>(), read_millis(claim["in_ms"])}; }

BySeat<int> read_half_points(Value score) {
    return score.by_seat([](Value side) { return static_cast<int>(std::lround(side.points() * 2)); });
}

template <class T>
T sound(Expected<T> value) {
    if (!value) {
        throw Malformed{value.error()};
    }
    return std::move(*value);
}

} // namespace

Setup read_setup(Value rules, Value start) {
    RuleChoices choices{.game = rules["game"].maybe(&Value::choice<GameKind>)};
    if (has_house_rules(choices.game.value_or(GameKind::kalah))) {
        const auto count = [](Value value) { return value.integer(); };
        choices.pits = rules["pits"].maybe(count);
        choices.stones = rules["stones"].maybe(count);
        choices.capture = rules["capture"].maybe(&Value::choice<Capture>);
        choices.leftovers = rules["leftovers"].maybe(&Value::choice<Leftovers>);
        choices.pie = rules["pie"].is_true();
        choices.position = start.maybe([](Value position) { return position.text(); });
    }
    return sound(make_setup(choices));
}

Move read_move(Value move) { return {move["pit"].integer(), move["way"].maybe(&Value::choice<Way>)}; }

Result read_result(Value result) {
    return {result["winner"].maybe(&Value::choice<Seat>), result["reason"].known<Reason>().value_or(Reason::stones)};
}

TimeControl read_time_control(Value clock) {
    return sound(make_time_control(clock["initial"].wide(), clock["increment"].wide()));
}

State read_state(Value state) {
    const Setup setup = read_setup(state["rules"], state["start"]);
    const GameKind game = setup.rules.game;
    const auto status = state["status"].choice<Status>();
    const auto turn = state["turn"].maybe(&Value::choice<Seat>);
    state["result"].require(static_cast<bool>(state["result"]) == (status == Status::over));
    state["turn"].require(turn || status != Status::playing);
    return {.room = state["room"].code(),
            .seq = state["seq"].wide(),
            .step = state["step"].wide(),
            .game = state["game"].text(),
            .status = status,
            .setup = setup,
            .players = state["players"].by_seat([](Value seat) { return seat.maybe(read_player); }),
            .board = game == GameKind::lily ? read_lily(state["board"], turn)
                                            : read_kalah(state["board"], setup.rules, turn),
            .last = state["last"].maybe([&](Value last) { return read_last(last, game); }),
            .moves = state["moves"].text_or_empty(max_moves_length),
            .can_swap = state["can_swap"].is_true(),
            .can_abort = state["can_abort"].is_true(),
            .swapped = state["swapped"].is_true(),
            .listed = state["listed"].is_true(),
            .clock = state["clock"].maybe(read_clock),
            .offer = read_offer(state["offer"]),
            .claim = state["claim"].maybe(read_claim),
            .half_points = state["score"].maybe(read_half_points),
            .spectators = state["spectators"] ? state["spectators"].integer() : 0,
            .result = state["result"].maybe(read_result),
            .class_id = state["class"].text_or_empty()};
}

} // namespace kalah::protocol::incoming
