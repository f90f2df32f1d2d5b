#include <algorithm>
#include <iostream>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <kalah/engine/solve.hpp>

#include "analysis/analysis.hpp"
#include "display/board.hpp"
#include "words.hpp"

namespace kalah::cli {
namespace {

constexpr int most_solver_threads = 64;

Kalah position_to_solve(Arguments arguments) {
    if (const auto position = arguments.text("POSITION")) {
        if (!arguments.given.emplace("--position", *position).second) {
            throw Failure{"Give the position once, with or without --position."};
        }
    }
    const Setup setup = chosen_setup(arguments);
    const Kalah* position = std::get_if<Kalah>(&setup.start.position());
    if (position == nullptr) {
        throw Failure{
            "The exact solver is for Kalah alone. \"kalah review\" and \"kalah play --level\" work for every game."};
    }
    if (setup.rules.pie) {
        throw Failure{"The solver values the board and knows nothing of the swap. Leave out --pie."};
    }
    return *position;
}

std::vector<int> best_pits(const engine::Solution& solution) {
    std::vector<int> pits;
    std::ranges::transform(solution.best, std::back_inserter(pits), &Move::pit);
    return pits;
}

std::string bounds_text(const engine::Solution& solution) {
    return solution.at_least == solution.at_most
               ? fmt::format("{:+}", solution.at_least)
               : fmt::format("from {:+} to {:+}", solution.at_least, solution.at_most);
}

engine::Solution solve_with_progress(const Kalah& position, const Arguments& arguments, const SearchLimits& limits) {
    ProgressLine line;
    const bool logs_bounds = arguments.flag("--progress");
    std::string logged;
    const auto on_progress = [&](const engine::Solution& so_far) {
        const auto text = [&] {
            return fmt::format("Value {}; {:.0f} s, {:.1f} million positions, endgames to {} stones",
                               bounds_text(so_far), limits.seconds_used(),
                               static_cast<double>(so_far.positions_searched) / 1e6, so_far.endgame_stones);
        };
        if (!logs_bounds) {
            line.update(limits.seconds_used(), text);
        } else if (std::exchange(logged, bounds_text(so_far)) != bounds_text(so_far)) {
            std::cerr << text() + '\n';
        }
    };
    const int threads = arguments.integer("--threads", 1, most_solver_threads).value_or(1);
    return engine::solve(position, limits.budget(), {threads, on_progress});
}

std::string solution_json(const Kalah& position, const engine::Solution& solution, double seconds) {
    const std::string value = solution.at_least == solution.at_most ? std::to_string(solution.at_least) : "null";
    return fmt::format(R"({{"position":"{}","value":{},"at_least":{},"at_most":{},"best":[{}],"complete":{},)"
                       R"("positions":{},"endgame_stones":{},"seconds":{:.3f}}})",
                       position.notation(), value, solution.at_least, solution.at_most,
                       fmt::join(best_pits(solution), ","), solution.complete, solution.positions_searched,
                       solution.endgame_stones, seconds);
}

std::string solution_text(const Kalah& position, const engine::Solution& solution, double seconds) {
    const Cast cast;
    const Seat mover = position.turn.value_or(Seat::south);
    std::string text = fmt::format("{}\n\nValue for {}, who is to move: {}\n",
                                   draw_board(Game{position}, std::nullopt, cast, Style::detect()), cast.name(mover),
                                   bounds_text(solution));
    if (const int lead = solution.at_least; lead == solution.at_most) {
        const std::string outcome =
            lead == 0 ? "the game is drawn"
                      : fmt::format("{} by {}", cast.does(lead > 0 ? mover : opponent(mover), "win"), std::abs(lead));
        text +=
            fmt::format("With perfect play {}.\nBest {}{}: {}\n", outcome, solution.best.size() == 1 ? "move" : "moves",
                        solution.complete ? "" : " so far", fmt::join(best_pits(solution), ", "));
    }
    return text + fmt::format("Searched {} in {:.2f} s.",
                              counted(static_cast<long long>(solution.positions_searched), "position"), seconds);
}

} // namespace

void run_solve(const Arguments& arguments) {
    const Kalah position = position_to_solve(arguments);
    const SearchLimits limits{arguments, std::nullopt};
    const engine::Solution solution = solve_with_progress(position, arguments, limits);
    const auto describe = arguments.flag("--json") ? solution_json : solution_text;
    std::cout << describe(position, solution, limits.seconds_used()) << '\n';
    if (!solution.complete) {
        throw Failure{fmt::format("{} before the search was done. What is shown is proven.",
                                  SearchLimits::interrupted() ? "Interrupted" : "The time ran out")};
    }
}

} // namespace kalah::cli
