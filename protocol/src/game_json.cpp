#include <kalah/protocol/game_json.hpp>

namespace kalah::protocol {
namespace {

void write_move_fields(JsonWriter& out, const Move& move) {
    out.field("pit", move.pit);
    out.field_if("way", move.way);
}

void write_ply(JsonWriter& out, const Ply& ply) {
    out.object([&] {
        out.field("seat", ply.seat);
        if (const Move* move = std::get_if<Move>(&ply.action)) {
            write_move_fields(out, *move);
        } else {
            out.field("swap", true);
        }
    });
}

void write_frames(JsonWriter& out, const Match& match) {
    Match replay{match.setup()};
    const auto write_present = [&] { out.object([&] { write_frame(out, replay.game(), replay.last()); }); };
    write_present();
    for (const Ply& ply : match.plies()) {
        std::ignore = replay.play(ply.action);
        write_present();
    }
}

} // namespace

void write_json(JsonWriter& out, const Code& code) { out.word(code.text()); }

void write_json(JsonWriter& out, const Rules& rules) {
    out.object([&] {
        out.field("game", rules.game);
        if (has_house_rules(rules.game)) {
            out.field("pits", rules.pits);
            out.field("stones", rules.stones);
            out.field("capture", rules.capture);
            out.field("leftovers", rules.leftovers);
            out.field("pie", rules.pie);
        }
    });
}

void write_json(JsonWriter& out, const TimeControl& control) {
    out.object([&] {
        out.field("initial", control.initial.count());
        out.field("increment", control.increment.count());
    });
}

void write_json(JsonWriter& out, const Result& result) {
    out.object([&] {
        out.field("winner", result.winner);
        out.field("reason", result.reason);
    });
}

void write_json(JsonWriter& out, const Move& move) {
    out.object([&] { write_move_fields(out, move); });
}

void write_json(JsonWriter& out, const OpenOffer& offer) {
    out.object([&] {
        out.field("what", offer.what);
        out.field("by", offer.by);
    });
}

void write_setup(JsonWriter& out, const Setup& setup) {
    out.field("rules", setup.rules);
    if (!setup.has_usual_start()) {
        out.field("position", setup.start.notation());
    }
}

std::string iso_day(WallTime time) {
    const std::string date = iso_date(time);
    return date.substr(0, date.find('T'));
}

std::string encode_record(const Record& record, bool with_frames) {
    const auto known = [](const std::string& name) { return name.empty() ? std::nullopt : std::optional{name}; };
    const Match& match = record.match;
    return JsonWriter::document([&](JsonWriter& out) {
        out.field("format", record_format);
        out.field("game", record.game);
        out.field("date", record.date ? std::optional{iso_date(*record.date)} : std::nullopt);
        out.field("rules", match.setup().rules);
        out.field("start", match.setup().start.notation());
        out.field("clock", record.time_control);
        out.field("players", BySeat<std::optional<std::string>>{known(record.names.south), known(record.names.north)});
        out.field("result", record.result);
        out.key("moves").array([&] {
            for (const Ply& ply : match.plies()) {
                write_ply(out, ply);
            }
        });
        out.field("position", match.game().notation());
        if (with_frames) {
            out.key("frames").array([&] { write_frames(out, match); });
        }
    });
}

} // namespace kalah::protocol
