#include "analysis/analysis.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include "commands/commands.hpp"
#include "records.hpp"
#include "system/system.hpp"

namespace kalah::cli {
namespace {

constexpr int default_mebibytes = 512;
constexpr int fewest_mebibytes = 32;
constexpr int most_mebibytes = 1 << 20;
/// Kept back from the tables for the program itself.
constexpr int program_mebibytes = 20;

std::atomic<bool> search_interrupted = false; // A signal handler can reach nothing but a global.

extern "C" void interrupt_search(int /*signal*/) { search_interrupted = true; }

std::optional<double> time_limit(const Arguments& arguments, std::optional<double> default_seconds) {
    const auto text = arguments.text("--time");
    if (!text) {
        return default_seconds;
    }
    char* end = nullptr;
    const double seconds = std::strtod(text->c_str(), &end);
    const std::string_view unit{end};
    if (!(seconds > 0) || !(unit.empty() || unit == "s")) {
        throw Failure{"--time must be a number of seconds above 0, such as 10 or 0.5."};
    }
    return seconds;
}

std::size_t table_bytes(const Arguments& arguments) {
    const int mebibytes = arguments.integer("--memory", fewest_mebibytes, most_mebibytes).value_or(default_mebibytes);
    return static_cast<std::size_t>(mebibytes - program_mebibytes) << 20U;
}

std::function<void(const Arguments&)> minding_memory(void (*run)(const Arguments&)) {
    return [run](const Arguments& arguments) {
        try {
            run(arguments);
        } catch (const std::bad_alloc&) {
            throw Failure{"This machine cannot spare that much memory. Try a lower --memory."};
        }
    };
}

} // namespace

SearchLimits::SearchLimits(const Arguments& arguments, std::optional<double> default_seconds)
    : seconds_{time_limit(arguments, default_seconds)}, memory_bytes_{table_bytes(arguments)},
      earlier_handler_{std::signal(SIGINT, interrupt_search)} {}

SearchLimits::~SearchLimits() { std::signal(SIGINT, earlier_handler_); }

engine::Budget SearchLimits::budget() const {
    return {memory_bytes_, [this] { return interrupted() || (seconds_ && seconds_used() >= *seconds_); }};
}

double SearchLimits::seconds_used() const {
    return std::chrono::duration<double>{std::chrono::steady_clock::now() - start_}.count();
}

bool SearchLimits::interrupted() { return search_interrupted; }

ProgressLine::ProgressLine() : enabled_{errors_take_escapes()} {}

ProgressLine::~ProgressLine() { std::cerr << (shown_ ? "\r\x1b[K" : ""); }

void ProgressLine::update(double seconds_used, const std::function<std::string()>& text) {
    if (enabled_ && seconds_used >= next_due_) {
        std::cerr << '\r' + text().substr(0, terminal_columns() - 1) + "\x1b[K";
        shown_ = true;
        next_due_ = seconds_used + interval_seconds;
    }
}

std::vector<Command> analysis_commands() {
    const Option memory{"--memory", "MIB", "Use at most this many mebibytes (512)"};
    const Option json{"--json", "", "Print the result as JSON"};
    const Options solving{{"--time", "SECONDS", "Stop after this long, with the bounds proven so far"},
                          memory,
                          {"--threads", "N", "Search on this many threads (1)"},
                          {"--progress", "", "Print each new bound on standard error, even if that is no terminal"},
                          json};
    const Options reviewing{{"--time", "SECONDS", "Think for at most this long (5)"}, memory, json};
    return {{"solve", "Find the exact value and the best moves of a Kalah position",
             all_of({{{"POSITION", "", "The same as --position; without either, the start"}}, rule_options(), solving}),
             minding_memory(run_solve)},
            {"review", "Show where a finished game was won and lost", all_of({record_options(), reviewing}),
             minding_memory(run_review)}};
}

} // namespace kalah::cli
