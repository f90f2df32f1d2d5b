#pragma once

#include <kalah/protocol/incoming.hpp>

namespace kalah::cli {

/// What to print when `now` follows `before`. Empty if there is nothing to tell.
[[nodiscard]] std::string describe_for_pupil(const std::optional<protocol::ClassDigest>& before,
                                             const protocol::ClassDigest& now);
[[nodiscard]] std::string describe_for_teacher(const std::optional<protocol::ClassDigest>& before,
                                               const protocol::ClassDigest& now);

/// Best first.
[[nodiscard]] std::string pupil_table(const protocol::ClassDigest& view);
[[nodiscard]] std::string game_table(const protocol::ClassDigest& view);
[[nodiscard]] std::ptrdiff_t unfinished_games(const protocol::ClassDigest& view);

} // namespace kalah::cli
