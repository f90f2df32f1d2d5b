#pragma once

#include <kalah/engine/review.hpp>

// A review in the form that the server's HTTP route gives it.
namespace kalah::cli {

[[nodiscard]] std::string review_to_json(const engine::Review& review);
/// Refuses a review that does not fit the match.
[[nodiscard]] Expected<engine::Review> review_from_json(std::string_view text, const Match& match);

} // namespace kalah::cli
