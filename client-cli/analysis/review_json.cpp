#include "analysis/review_json.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace kalah::cli {
namespace {

nlohmann::json review_move_to_json(const std::optional<Move>& move) {
    nlohmann::json json;
    if (move) {
        json["pit"] = move->pit;
    }
    if (move && move->way) {
        json["way"] = name_of(*move->way);
    }
    return json;
}

Move review_move_from_json(const nlohmann::json& json) {
    return {json.at("pit").get<int>(), from_name<Way>(json.value("way", ""))};
}

bool review_fits(const engine::Review& review, const Match& match) {
    const auto possible_lead = [](const auto& position) {
        return -max_stones <= position.lead && position.lead <= max_stones;
    };
    const auto was_played = [&](const engine::Review::Mistake& mistake) {
        return mistake.index < match.plies().size() &&
               match.plies()[mistake.index] == Ply{mistake.seat, mistake.played};
    };
    return review.positions.size() == match.plies().size() + 1 &&
           std::ranges::all_of(review.positions, possible_lead) && std::ranges::all_of(review.mistakes, was_played);
}

} // namespace

std::string review_to_json(const engine::Review& review) {
    auto positions = nlohmann::json::array();
    for (const auto& [lead, proven, best] : review.positions) {
        positions.push_back({{"lead", lead}, {"proven", proven}, {"best", review_move_to_json(best)}});
    }
    auto mistakes = nlohmann::json::array();
    for (const engine::Review::Mistake& mistake : review.mistakes) {
        mistakes.push_back({{"index", mistake.index},
                            {"seat", name_of(mistake.seat)},
                            {"played", review_move_to_json(mistake.played)},
                            {"better", review_move_to_json(mistake.better)},
                            {"cost", mistake.cost},
                            {"proven", mistake.proven}});
    }
    return nlohmann::json{{"positions", positions}, {"mistakes", mistakes}}.dump();
}

Expected<engine::Review> review_from_json(std::string_view text, const Match& match) {
    engine::Review review;
    try {
        const auto json = nlohmann::json::parse(text);
        for (const auto& position : json.at("positions")) {
            const auto& best = position.at("best");
            review.positions.push_back({position.at("lead").get<int>(), position.at("proven").get<bool>(),
                                        best.is_null() ? std::nullopt : std::optional{review_move_from_json(best)}});
        }
        for (const auto& mistake : json.at("mistakes")) {
            review.mistakes.push_back({mistake.at("index").get<std::size_t>(),
                                       from_name<Seat>(mistake.at("seat").get<std::string>()).value_or(Seat::south),
                                       review_move_from_json(mistake.at("played")),
                                       review_move_from_json(mistake.at("better")), mistake.at("cost").get<int>(),
                                       mistake.at("proven").get<bool>()});
        }
    } catch (const nlohmann::json::exception& error) {
        return failure(error.what());
    }
    if (!review_fits(review, match)) {
        return failure("It does not fit the game.");
    }
    return review;
}

} // namespace kalah::cli
