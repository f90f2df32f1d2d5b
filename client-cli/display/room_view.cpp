#include "display/room_view.hpp"

#include <fmt/core.h>

#include "display/board.hpp"
#include "display/narration.hpp"
#include "words.hpp"

namespace kalah::cli {
namespace {

using protocol::OfferKind;
using protocol::State;
using protocol::Status;

class Change {
public:
    Change(const State& now, std::optional<Seat> you, const Style& style)
        : now_{now}, cast_{cast_of(now, you)}, style_{style} {}

    std::string on_arrival() && {
        if (now_.status != Status::waiting) {
            add(fmt::format("{} (south) against {} (north).", cast_.name(Seat::south), cast_.name(Seat::north)));
        }
        add(describe_rules(now_.setup.rules, now_.clock ? std::optional{now_.clock->control} : std::nullopt) +
            ". Type help for the commands.");
        add_moves_so_far();
        if (now_.status == Status::waiting) {
            add(cast_.you ? "Waiting for an opponent..." : "Waiting for the players...");
            return std::move(text_);
        }
        add_board();
        add_last_move();
        State nothing_yet = now_;
        nothing_yet.status = Status::playing;
        nothing_yet.offer.reset();
        nothing_yet.claim.reset();
        nothing_yet.spectators = 0;
        for (const Seat seat : both_seats) {
            nothing_yet.players[seat] = protocol::PlayerView{.connected = true};
            add_presence(seat, nothing_yet.players[seat]);
        }
        add_circumstances(nothing_yet);
        return std::move(text_);
    }

    std::string since(const State& before) && {
        for (const Seat seat : both_seats) {
            add_arrival(seat, before);
        }
        if (now_.game != before.game) {
            add("A rematch begins, with the seats exchanged.");
            add_board();
            add_last_move();
        } else if (now_.step != before.step) {
            add_step(before);
        } else if (before.status == Status::waiting && now_.status == Status::playing) {
            add_board();
        } else if (before.offer && !now_.offer && now_.status == before.status) {
            add(fmt::format("{} declined the {}.", cast_.subject(opponent(before.offer->by)),
                            name_of(before.offer->what)));
        }
        add_circumstances(before);
        return std::move(text_);
    }

private:
    void add(const std::string& line) { text_ += (text_.empty() ? "" : "\n") + line; }

    void add_board() {
        text_ += text_.empty() ? "\n" : "\n\n";
        text_ += draw_board(now_.board, now_.last, cast_, style_) + '\n';
    }

    void add_moves_so_far() {
        if (!now_.moves.empty()) {
            add("Moves so far: " + now_.moves);
        }
    }

    void add_last_move() {
        if (now_.moves.ends_with("swap")) {
            add(describe_swap(cast_));
        } else if (now_.last) {
            add(describe_move(*now_.last, now_.setup.rules, cast_));
        }
    }

    void add_step(const State& before) {
        add_board();
        if (now_.moves.size() < before.moves.size()) {
            add("The move was taken back.");
            return;
        }
        if (now_.step - before.step > 1) {
            add_moves_so_far();
        }
        add_last_move();
    }

    /// Players are matched by id, because a swap or a rematch moves them.
    void add_arrival(Seat seat, const State& before) {
        const auto& player = now_.players[seat];
        for (const Seat earlier : both_seats) {
            const auto& known = before.players[earlier];
            if (player && known && known->id == player->id && known->name == player->name) {
                return add_presence(seat, known);
            }
        }
        if (player && seat != cast_.you) {
            add(player->name + " joined the game.");
        }
    }

    void add_presence(Seat seat, const std::optional<protocol::PlayerView>& before) {
        const auto& player = now_.players[seat];
        if (player && !player->bot && seat != cast_.you && player->connected != before->connected) {
            add(player->name + (player->connected ? " is back." : " is not connected."));
        }
    }

    void add_circumstances(const State& before) {
        if (now_.spectators != before.spectators) {
            add(now_.spectators == 0 ? "Nobody is watching now."
                                     : counted(now_.spectators, "spectator") + " watching.");
        }
        if (now_.status == Status::paused && before.status != Status::paused) {
            add("The teacher has paused the game.");
        } else if (now_.status == Status::playing && before.status == Status::paused) {
            add("The game goes on.");
        }
        if (now_.claim && !before.claim && now_.claim->by == cast_.you) {
            add(fmt::format("If {} stays away, you can type claim in {} and win.", cast_.name(opponent(now_.claim->by)),
                            clock_face(now_.claim->wait + Millis{999})));
        }
        if (now_.result && (before.status != Status::over || now_.game != before.game)) {
            add_result();
        }
        if (now_.offer && now_.offer != before.offer) {
            add_offer(*now_.offer);
        }
    }

    void add_result() {
        add(style_.paint(Ink::bold, describe_result(*now_.result, now_.board.stores(), cast_)));
        if (const auto& halves = now_.half_points; halves && halves->south + halves->north > 2) {
            add(fmt::format("Games so far: {} {}, {} {}.", cast_.name(Seat::south), points_of(halves->south / 2.0),
                            cast_.name(Seat::north), points_of(halves->north / 2.0)));
        }
    }

    void add_offer(const protocol::OpenOffer& offer) {
        const std::string sentence = offer.what == OfferKind::takeback
                                         ? cast_.does(offer.by, "ask") + " for a takeback."
                                         : fmt::format("{} a {}.", cast_.does(offer.by, "offer"), name_of(offer.what));
        add(cast_.you == opponent(offer.by) ? style_.paint(Ink::yellow, sentence + " Type yes or no.") : sentence);
    }

    const State& now_;
    Cast cast_;
    Style style_;
    std::string text_;
};

std::string clock_faces(const protocol::ClockView& clock, const Cast& cast, Millis age) {
    const auto face = [&](Seat seat) {
        return cast.subject(seat) + ' ' + clock_face(clock.remaining[seat] - (clock.running == seat ? age : Millis{0}));
    };
    const Seat near = cast.you.value_or(Seat::south);
    return '[' + face(near) + " | " + face(opponent(near)) + "] ";
}

std::string expectation(const State& state, const Cast& cast, Millis age) {
    if (state.offer && cast.you == opponent(state.offer->by)) {
        return fmt::format("Accept the {}? (yes or no)", name_of(state.offer->what));
    }
    if (state.claim && state.claim->by == cast.you && state.claim->wait <= age) {
        return "You may claim the win";
    }
    switch (state.status) {
    case Status::waiting:
        return "Waiting";
    case Status::paused:
        return "Paused";
    case Status::over:
        return cast.you && state.class_id.empty() && !state.offer ? "rematch or quit" : "Game over";
    case Status::playing:
        break;
    }
    const Seat mover = state.board.turn().value_or(Seat::south);
    return mover == cast.you ? "Your move (" + move_hint(state.board, state.can_swap) + ")"
                             : cast.name(mover) + " to move";
}

} // namespace

Cast cast_of(const State& state, std::optional<Seat> you) {
    Cast cast{.you = you};
    for (const Seat seat : both_seats) {
        cast.names[seat] = state.players[seat] ? state.players[seat]->name : "";
    }
    return cast;
}

std::string describe_change(const std::optional<State>& before, const State& now, std::optional<Seat> you,
                            const Style& style) {
    return before ? Change{now, you, style}.since(*before) : Change{now, you, style}.on_arrival();
}

std::string room_prompt(const State& state, std::optional<Seat> you, Millis age) {
    const Cast cast = cast_of(state, you);
    const bool timed = state.clock && state.status != Status::waiting;
    return (timed ? clock_faces(*state.clock, cast, age) : "") + expectation(state, cast, age) + "> ";
}

std::string points_of(double points) { return fmt::format("{:g}", points); }

} // namespace kalah::cli
