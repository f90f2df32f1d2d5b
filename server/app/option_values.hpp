#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hub/settings.hpp"
#include "net/address.hpp"

// Readers for the values of settings. Each error quotes the value and says what would do.
namespace kalah::server {

/// A whole number from 1 to `most`.
[[nodiscard]] Expected<std::size_t> parse_count(std::string_view text, std::size_t most);
/// BURST,PER_SECOND.
[[nodiscard]] Expected<Rate> parse_rate(std::string_view text);
/// Gives the index of the word, ignoring case.
[[nodiscard]] Expected<std::size_t> parse_choice(std::string_view text, const std::vector<std::string_view>& words);
/// The items of a list, separated by commas or spaces.
[[nodiscard]] std::vector<std::string> split_list(std::string_view text);

} // namespace kalah::server
