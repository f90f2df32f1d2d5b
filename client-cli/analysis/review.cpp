#include <iostream>

#include <fmt/core.h>

#include <kalah/engine/review.hpp>

#include "analysis/analysis.hpp"
#include "analysis/lead_graph.hpp"
#include "analysis/review_json.hpp"
#include "display/board.hpp"
#include "display/narration.hpp"
#include "online/link.hpp"
#include "online/session.hpp"
#include "records.hpp"
#include "system/system.hpp"
#include "words.hpp"

namespace kalah::cli {
namespace {

constexpr double default_review_seconds = 5;

engine::Review review_with_progress(const Match& match, const Arguments& arguments) {
    const SearchLimits limits{arguments, default_review_seconds};
    const engine::Budget budget = limits.budget();
    ProgressLine line;
    const auto should_stop = [&] {
        line.update(limits.seconds_used(), [&] {
            return fmt::format("Reviewing, {:.0f} s. Ctrl-C shows what is known.", limits.seconds_used());
        });
        return budget.should_stop();
    };
    return engine::review(match, {budget.memory_bytes, should_stop});
}

/// For a game on a server, the server's review. Asking for it also lets a teacher's ban on review take effect.
std::optional<engine::Review> servers_review(const Record& record, const Arguments& arguments) {
    const auto file = arguments.text("FILE");
    if (std::error_code absent; file && (file == "-" || std::filesystem::exists(*file, absent))) {
        return std::nullopt;
    }
    Arguments without_echo = arguments;
    without_echo.given.erase("--json");
    Session session{without_echo, file ? must(SharedLink::parse(*file)).server : std::nullopt};
    const std::string reply = session.fetch("/api/games/" + url_escaped(record.game) + "/review", session.own_token());
    return must(review_from_json(reply, record.match), "The server's review makes no sense: ");
}

std::string proof_summary(const engine::Review& review) {
    const auto& positions = review.positions;
    const auto last_estimate =
        std::find_if(positions.rbegin(), positions.rend(), [](const auto& position) { return !position.proven; });
    if (last_estimate == positions.rend()) {
        return "Every value is proven.";
    }
    return last_estimate == positions.rbegin()
               ? "The values are estimates. A longer --time may prove some."
               : fmt::format("Values are proven from move {} on. A longer --time may prove more.",
                             positions.rend() - last_estimate);
}

std::string mistake_text(const Record& record, const engine::Review::Mistake& mistake, char letter,
                         const Style& style) {
    const Match before = record.match.rewound_to(mistake.index);
    const Cast cast = cast_at(record, before);
    const Game::Played better = must(before.game().play(mistake.better));
    const std::string heading =
        fmt::format("{}. Move {}: {} played {}, which cost {}{} ({}). {} was better.", letter, mistake.index + 1,
                    cast.name(mistake.seat), to_string(mistake.played), mistake.proven ? "" : "about ",
                    counted(mistake.cost, "stone"), mistake.proven ? "proven" : "estimated", to_string(mistake.better));
    return fmt::format("{}\n\n{}\n\nThe better move: {}\n\n{}\n", style.paint(Ink::bold, heading),
                       draw_board(before.game(), std::nullopt, cast, style),
                       describe_move(better.report, before.setup().rules, cast),
                       draw_board(better.game, better.report, cast, style));
}

void print_review(const Record& record, const Result& result, const engine::Review& review) {
    const Style style = Style::detect();
    const Cast cast = cast_at(record, record.match);
    std::cout << fmt::format("{} against {}. {}.\n{}\n\nSouth's final lead under best play:\n\n{}\n\n{}\n",
                             cast.name(Seat::south), cast.name(Seat::north), describe_rules(record.match.setup().rules),
                             describe_result(result, record.match.game().stores(), cast),
                             draw_lead_graph(review, terminal_columns(), style), proof_summary(review));
    if (review.mistakes.empty()) {
        std::cout << "No move was found to cost anything.\n";
    }
    char letter = 'A';
    for (const auto& mistake : review.mistakes) {
        std::cout << '\n' << mistake_text(record, mistake, letter++, style);
    }
}

} // namespace

void run_review(const Arguments& arguments) {
    const Record record = load_record(arguments);
    if (!record.result) {
        throw Failure{"That game is not over, and only a finished game is reviewed."};
    }
    const auto ready = servers_review(record, arguments);
    const bool thinks_here = !ready || arguments.text("--time") || arguments.text("--memory");
    const engine::Review review = thinks_here ? review_with_progress(record.match, arguments) : *ready;
    if (arguments.flag("--json")) {
        std::cout << review_to_json(review) << '\n';
    } else {
        print_review(record, *record.result, review);
    }
}

} // namespace kalah::cli
