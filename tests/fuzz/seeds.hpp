#pragma once

#include <fstream>
#include <span>
#include <string>
#include <vector>

#include "fuzz/targets.hpp"

#include "unit/checks.hpp"

// Runs the fuzz targets over their seeds, as unit tests.
namespace kalah::fuzz {

/// A file has one seed a line, with \n for a line break and \xFF for any byte. scripts/fuzz reads it the same way.
inline std::vector<std::string> seeds_of(std::string_view target) {
    std::ifstream file{KALAH_FUZZ_SEEDS_DIR "/" + std::string{target} + ".txt"};
    std::vector<std::string> seeds;
    for (std::string line; std::getline(file, line);) {
        for (std::size_t at = line.find('\\'); at != std::string::npos; at = line.find('\\', at + 1)) {
            if (line[at + 1] == 'n') {
                line.replace(at, 2, "\n");
            } else if (line[at + 1] == 'x') {
                line.replace(at, 4, 1, static_cast<char>(std::stoi(line.substr(at + 2, 2), nullptr, 16)));
            }
        }
        seeds.push_back(line);
    }
    REQUIRE_FALSE(seeds.empty());
    return seeds;
}

inline void check_seeds(std::span<const Target> targets) {
    constexpr std::size_t longest_cut = 300; // Trying every length of a long seed takes quadratic time.
    for (const Target& target : targets) {
        for (std::string seed : seeds_of(target.name)) {
            for (; !seed.empty(); seed.resize(std::min(seed.size() - 1, longest_cut))) {
                CAPTURE(seed);
                CHECK_NOTHROW(target.check(seed));
            }
        }
    }
}

} // namespace kalah::fuzz
