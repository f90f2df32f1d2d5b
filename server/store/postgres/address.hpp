#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kalah::server::postgres {

/// Whether a location is meant for libpq: a URL, or its `host=... dbname=...` form.
[[nodiscard]] bool is_address(std::string_view location);

/// The address without its password and options, or nothing if it is malformed. A malformed address must be neither
/// shown nor tried, because any part of it may be a piece of the password.
[[nodiscard]] std::optional<std::string> describe_address(const std::string& location);

} // namespace kalah::server::postgres
