#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <kalah/core/clock.hpp>
#include <kalah/core/match.hpp>

namespace kalah {

inline constexpr int record_format = 1;
inline constexpr std::size_t max_record_bytes = std::size_t{1} << 20U;

/// One game, finished or not.
struct Record {
    std::string game; ///< Its name on the server, if it has one.
    std::optional<WallTime> date;
    BySeat<std::string> names; ///< As seated after any swap; empty when unknown.
    std::optional<TimeControl> time_control;
    Match match;
    std::optional<Result> result;

    bool operator==(const Record&) const = default;
};

/// Readable text in the spirit of PGN.
[[nodiscard]] std::string write_record(const Record& record);

/// Reads a file's bytes: what `write_record` wrote, or moves as people type them. `given` supplies rules that the file
/// does not state.
[[nodiscard]] Expected<Record> read_record(std::string_view bytes, const RuleChoices& given = {});

} // namespace kalah
