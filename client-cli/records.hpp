#pragma once

#include <kalah/core/record.hpp>

#include "command.hpp"
#include "display/cast.hpp"

namespace kalah::cli {

/// FILE, --number, the rules for a file that states none, and the server's options.
[[nodiscard]] Options record_options();

/// The record that those options name: a text or JSON file, "-" for standard input, or a game on the server. With no
/// FILE it is this person's latest game there. Its names are printable.
[[nodiscard]] Record load_record(const Arguments& arguments);

/// The JSON record of a game or a room's present game; with no `name`, of this person's latest.
[[nodiscard]] std::string fetch_record(const Arguments& arguments, const std::optional<std::string>& name);

/// Who sat where once `so_far`, a prefix of the record's match, had been played.
[[nodiscard]] Cast cast_at(const Record& record, const Match& so_far);

} // namespace kalah::cli
