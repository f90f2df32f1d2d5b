#include <nlohmann/json.hpp>

#include "analysis/analysis.hpp"
#include "json_number.hpp"

namespace kalah {

// nlohmann/json looks for a type's conversions in the type's own namespace.
NLOHMANN_JSON_SERIALIZE_ENUM(Seat, {{Seat::south, "south"}, {Seat::north, "north"}})

inline void to_json(nlohmann::json& json, const std::optional<Move>& move) {
    if (move) {
        json = move->way ? nlohmann::json{{"pit", move->pit}, {"way", name_of(*move->way)}}
                         : nlohmann::json{{"pit", move->pit}};
    }
}

inline void from_json(const nlohmann::json& json, Move& move) {
    move = {cli::int_in(json.at("pit")), from_name<Way>(json.value("way", ""))};
}

inline void from_json(const nlohmann::json& json, std::optional<Move>& move) {
    move = json.is_null() ? std::nullopt : std::optional{json.get<Move>()};
}

namespace engine {

// Release 1's server sends no field that is read with a default here.

void to_json(nlohmann::json& json, const Review::Position& position) {
    json = {{"lead", position.lead}, {"proven", position.proven}, {"best", position.best}};
    if (position.before_swap) {
        json["before_swap"] = true;
    }
}

void from_json(const nlohmann::json& json, Review::Position& position) {
    position = {cli::int_in(json.at("lead")), json.at("proven"), {}, json.value("before_swap", false)};
    json.at("best").get_to(position.best);
}

void to_json(nlohmann::json& json, const Review::Mistake& mistake) {
    json = {{"index", mistake.index},   {"seat", mistake.seat}, {"played", mistake.played},
            {"better", mistake.better}, {"cost", mistake.cost}, {"proven", mistake.proven}};
    if (mistake.decisive) {
        json["decisive"] = true;
    }
}

void from_json(const nlohmann::json& json, Review::Mistake& mistake) {
    mistake = {static_cast<std::size_t>(cli::int_in(json.at("index"))),
               json.at("seat"),
               json.at("played"),
               json.at("better"),
               cli::int_in(json.at("cost")),
               json.at("proven"),
               json.value("decisive", false)};
}

void to_json(nlohmann::json& json, const Review& review) {
    json = {{"positions", review.positions},
            {"mistakes", review.mistakes},
            {"mistakes_by_seat", {{"south", review.mistakes_by_seat.south}, {"north", review.mistakes_by_seat.north}}},
            {"done", review.done}};
}

void from_json(const nlohmann::json& json, Review& review) {
    json.at("positions").get_to(review.positions);
    json.at("mistakes").get_to(review.mistakes);
    for (const Seat seat : both_seats) {
        auto own = review.mistakes;
        std::erase_if(own, [seat](const Review::Mistake& mistake) { return mistake.seat != seat; });
        review.mistakes_by_seat[seat] = json.value("/mistakes_by_seat"_json_pointer / std::string{name_of(seat)}, own);
    }
    review.done = json.value("done", true);
}

} // namespace engine

std::string cli::review_to_json(const engine::Review& review) { return nlohmann::json(review).dump(); }

Expected<engine::Review> cli::review_from_json(std::string_view text, const Match& match) {
    const auto is_possible = [](const auto& position) {
        return -max_stones <= position.lead && position.lead <= max_stones;
    };
    const auto was_played = [&plies = match.plies()](const engine::Review::Mistake& mistake) {
        return mistake.index < plies.size() && plies[mistake.index] == Ply{mistake.seat, mistake.played};
    };
    try {
        const auto review = nlohmann::json::parse(text).get<engine::Review>();
        const bool fits =
            review.positions.size() == match.plies().size() + 1 && std::ranges::all_of(review.positions, is_possible) &&
            std::ranges::all_of(review.mistakes, was_played) && std::ranges::all_of(mistakes_shown(review), was_played);
        return fits ? Expected<engine::Review>{review} : failure("It does not fit the game.");
    } catch (const std::exception& error) {
        return failure(error.what());
    }
}

} // namespace kalah
