// The one place where the protocol writes each game's board.

#include <kalah/protocol/game_json.hpp>

namespace kalah::protocol {
namespace {

void write_board(JsonWriter& out, const Kalah& board) {
    for (const Seat seat : both_seats) {
        out.key(name_of(seat)).object([&] {
            out.key("pits").array([&] {
                for (std::size_t i = 0; i < board.width; ++i) {
                    out.integer(board.sides[seat].pits[i]);
                }
            });
            out.field("store", board.sides[seat].store);
        });
    }
}

void write_board(JsonWriter& out, const Lily& pond) {
    out.key("pads").array([&] {
        for (const Lily::Pad pad : pond.pads) {
            out.array([&] {
                out.integer(pad.south);
                out.integer(pad.north);
            });
        }
    });
    for (const Seat seat : both_seats) {
        out.key(name_of(seat)).object([&] {
            out.field("supply", pond.supply[seat]);
            out.field("store", pond.store[seat]);
        });
    }
}

void write_places(JsonWriter& out, const std::vector<Place>& places) {
    out.array([&] {
        for (const Place place : places) {
            const std::array name{name_of(place.side).front(), static_cast<char>('0' + place.pit)};
            out.word({name.data(), place.pit == 0 ? 1U : 2U});
        }
    });
}

void write_details(JsonWriter& out, const KalahReport& report) {
    write_places(out.key("path"), report.path);
    if (!report.taken.empty()) {
        write_places(out.key("taken"), report.taken);
    }
}

void write_details(JsonWriter& out, const LilyReport& report) {
    out.field("supplied", report.supplied);
    out.key("drops").array([&] {
        for (const LilyReport::Drop& drop : report.drops) {
            out.object([&] {
                out.field("pad", drop.pad);
                out.field("colour", drop.colour);
                out.field_if("five", drop.five);
            });
        }
    });
    if (!report.taken.empty()) {
        out.field("taken", report.taken);
    }
}

void write_last(JsonWriter& out, const MoveReport& report) {
    const MoveSummary& summary = summary_of(report);
    out.object([&] {
        out.field("seat", summary.seat);
        out.field("pit", summary.move.pit);
        out.field_if("way", summary.move.way);
        out.field("extra_turn", summary.extra_turn);
        out.field("captured", summary.captured);
        std::visit([&](const auto& details) { write_details(out, details); }, report);
        out.field_if("swept", summary.swept);
    });
}

/// Each pit once, though a game may allow several ways from it.
void write_legal_pits(JsonWriter& out, const Game& game) {
    int previous = 0;
    for (const Move move : game.legal_moves()) {
        if (move.pit != std::exchange(previous, move.pit)) {
            out.integer(move.pit);
        }
    }
}

} // namespace

void write_frame(JsonWriter& out, const Game& game, const std::optional<MoveReport>& last, bool ended) {
    out.key("board").object([&] { std::visit([&](const auto& board) { write_board(out, board); }, game.position()); });
    out.field("turn", ended ? std::nullopt : game.turn());
    out.key("legal").array([&] {
        if (!ended) {
            write_legal_pits(out, game);
        }
    });
    if (last) {
        write_last(out.key("last"), *last);
    } else {
        out.field("last", std::nullopt);
    }
}

} // namespace kalah::protocol
