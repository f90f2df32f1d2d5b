#pragma once

#include <filesystem>
#include <string>

#include <kalah/core/expected.hpp>

namespace kalah::cli {

/// Stops reading, and refuses the file, once it passes `max_mebibytes`. "-" is standard input.
[[nodiscard]] Expected<std::string> read_file(const std::filesystem::path& path, std::size_t max_mebibytes);

/// Refuses to replace a file that holds something else, unless `force` is set.
[[nodiscard]] Expected<void> save_file(const std::filesystem::path& path, std::string_view bytes, bool force);

} // namespace kalah::cli
