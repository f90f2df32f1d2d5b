#include "commands/local.hpp"

#include <iostream>

#include "commands/commands.hpp"
#include "records.hpp"
#include "system/system.hpp"
#include "words.hpp"

namespace kalah::cli {
namespace {

constexpr int max_perft_depth = 64;

void run_perft(const Arguments& arguments) {
    const int depth = *arguments.integer("DEPTH", 0, max_perft_depth);
    std::cout << perft(chosen_setup(arguments).start, depth) << '\n';
}

} // namespace

std::optional<std::string> ask(const std::string& prompt) {
    const bool prompted = input_is_terminal();
    std::cout << (prompted ? prompt : "") << std::flush;
    std::string line;
    if (!std::getline(std::cin, line)) {
        std::cout << (prompted ? "\n" : "");
        return std::nullopt;
    }
    return std::string{trimmed(decode_text(line))};
}

std::vector<Command> local_commands() {
    const Options opponents{{"--level", "N", "Play the computer, from 1 (a beginner) to 5"},
                            {"--seat", "SEAT", "Your seat against the computer: south (moves first) or north"},
                            {"--seed", "N", "Make the computer's choices repeatable"}};
    return {{"play", "Play at one keyboard, or against the computer, with no server",
             all_of({opponents, rule_options()}), run_play},
            {"replay", "Step through the record of a game",
             all_of({record_options(), {{"--json", "", "Print only the final position and the result, as JSON"}}}),
             run_replay},
            {"perft", "Count the sequences of exactly DEPTH moves",
             all_of({{{"DEPTH", "", "How many moves", true}}, rule_options()}), run_perft}};
}

} // namespace kalah::cli
