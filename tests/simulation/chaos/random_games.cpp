#include "simulation/chaos/random_games.hpp"

namespace kalah::simulation {
namespace {

Json random_kalah_rules(Random& random, int most_pits, int most_stones) {
    return {{"pits", random.between(2, most_pits)},
            {"stones", random.between(1, most_stones)},
            {"capture", random.one_of({"standard", "empty", "none"})},
            {"sowing", random.one_of({"single", "single", "avalanche"})},
            {"ending", random.one_of({"row", "row", "mover"})},
            {"pie", random.percent(40)}};
}

} // namespace

Json random_game(Random& random) {
    Json fields{{"rules", {{"game", "lily"}}}};
    if (random.percent(15)) {
        fields["rules"] = {{"game", "oware"}};
        if (random.percent(75)) {
            // So few seeds soon bring a position back, or a last capture.
            fields["position"] = random.one_of({"0,0,0,0,1,1/22 0,0,0,0,0,1/23 s", "1,0,0,2,1,2/19 1,2,0,0,0,0/20 s"});
        }
    } else if (random.percent(85)) {
        fields["rules"] = random_kalah_rules(random, 4, 4);
    }
    if (random.percent(50)) {
        fields["clock"] = {{"initial", random.between(1, 8)}, {"increment", random.between(0, 1)}};
    }
    return fields;
}

Json random_tournament(Random& random) {
    Json request = random.percent(20) ? random_game(random) : Json{{"rules", random_kalah_rules(random, 2, 2)}};
    request.update({{"type", "class_tournament"},
                    {"format", random.one_of({"swiss", "round_robin", "knockout"})},
                    {"rounds", random.between(1, 3)},
                    {"games", random.between(1, 2)},
                    {"auto", random.percent(50)},
                    {"confirm", true}});
    return request;
}

} // namespace kalah::simulation
