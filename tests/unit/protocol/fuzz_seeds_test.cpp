#include <fstream>
#include <set>

#include <nlohmann/json.hpp>

#include <kalah/protocol/request.hpp>

#include "fuzz/targets.hpp"

#include "unit/checks.hpp"

namespace kalah::protocol {

namespace {

std::vector<std::string> seeds_of(std::string_view target) {
    std::ifstream file{KALAH_FUZZ_SEEDS_DIR "/" + std::string{target} + ".txt"};
    std::vector<std::string> seeds;
    for (std::string line; std::getline(file, line);) {
        for (std::size_t at = line.find("\\n"); at != std::string::npos; at = line.find("\\n", at)) {
            line.replace(at, 2, "\n");
        }
        seeds.push_back(line);
    }
    REQUIRE_FALSE(seeds.empty());
    return seeds;
}

} // namespace

TEST_CASE("every type of request is written as it was read, with every field") {
    std::set<std::size_t> types;
    for (const std::string& frame : seeds_of("request")) {
        const auto [id, request] = decode_request(frame);
        REQUIRE_MESSAGE(request, frame);
        CHECK(nlohmann::json::parse(encode_request(*request, id)) == nlohmann::json::parse(frame));
        types.insert(request->index());
    }
    CHECK(types.size() == std::variant_size_v<Request>);
}

TEST_CASE("the fuzz targets hold for their seeds, whole or cut short") {
    for (const fuzz::Target& target : fuzz::targets) {
        for (std::string seed : seeds_of(target.name)) {
            for (; !seed.empty(); seed.pop_back()) {
                CAPTURE(seed);
                CHECK_NOTHROW(target.check(seed));
            }
        }
    }
}

} // namespace kalah::protocol
