#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Small pieces of text handling.
namespace kalah::cli {

[[nodiscard]] std::string lowered(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text, std::string_view characters = " \t\r\n");
/// Keeps empty pieces.
[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);
[[nodiscard]] std::optional<int> whole_number(std::string_view text);
/// "1 stone", "2 stones"
[[nodiscard]] std::string counted(long long count, std::string_view noun);
/// Safe as one segment of a URL or as a file's name.
[[nodiscard]] std::string url_escaped(std::string_view text);

/// How many terminal cells the text covers.
[[nodiscard]] std::size_t columns_of(std::string_view text);
/// As much of the end of the text as fits.
[[nodiscard]] std::string_view last_columns(std::string_view text, std::size_t columns);
/// Lines of cells in aligned columns, with no final line break.
[[nodiscard]] std::string tabulate(const std::vector<std::vector<std::string>>& rows);

} // namespace kalah::cli
