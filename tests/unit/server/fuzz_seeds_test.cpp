#include "fuzz/seeds.hpp"

TEST_CASE("the fuzz targets hold for their seeds, whole or cut short") {
    kalah::fuzz::check_seeds(kalah::fuzz::server_targets);
}
