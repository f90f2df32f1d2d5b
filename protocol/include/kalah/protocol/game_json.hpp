#pragma once

#include <kalah/core/record.hpp>
#include <kalah/protocol/json_writer.hpp>
#include <kalah/protocol/state.hpp>

// The JSON shapes that messages, records and stored rooms share.
namespace kalah::protocol {

void write_json(JsonWriter& out, const Code& code);
void write_json(JsonWriter& out, const Rules& rules);
void write_json(JsonWriter& out, const TimeControl& control);
void write_json(JsonWriter& out, const Result& result);
void write_json(JsonWriter& out, const Move& move);
void write_json(JsonWriter& out, const OpenOffer& offer);
void write_json(JsonWriter& out, const State& state);

/// The fields `rules`, and `position` if the start is unusual.
void write_setup(JsonWriter& out, const Setup& setup);

/// The fields `board`, `turn`, `legal` and `last`. `ended` hides the turn of a game that stopped early.
void write_frame(JsonWriter& out, const Game& game, const std::optional<MoveReport>& last, bool ended = false);

/// "2026-03-14"
[[nodiscard]] std::string iso_day(WallTime time);

[[nodiscard]] std::string encode_record(const Record& record, bool with_frames);

} // namespace kalah::protocol
