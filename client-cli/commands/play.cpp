#include <iostream>
#include <random>

#include <fmt/core.h>

#include <kalah/engine/player.hpp>

#include "commands/local.hpp"
#include "display/board.hpp"
#include "display/narration.hpp"
#include "instant.hpp"
#include "system/system.hpp"
#include "typed.hpp"
#include "words.hpp"

namespace kalah::cli {
namespace {

engine::Budget one_second() {
    const auto deadline = instant_now() + std::chrono::seconds{1};
    return {.should_stop = [deadline] { return instant_now() >= deadline; }};
}

/// Games at one keyboard: two people, or one against the computer.
class LocalGame {
public:
    LocalGame(const Setup& setup, std::optional<int> level, Seat seat, std::uint64_t seed)
        : match_{setup}, level_{level}, random_{seed} {
        if (level) {
            cast_.you = seat;
            cast_.names[seat] = "You";
            cast_.names[opponent(seat)] = "Computer";
        } else if (setup.rules.pie) {
            cast_.names = {"Player 1", "Player 2"}; // A swap would make "South" and "North" mean other people.
        }
    }

    void run() {
        print(describe_rules(match_.setup().rules) + ". Type help for the commands.");
        show_board();
        for (;;) {
            if (!result_ && level_ && mover() != cast_.you) {
                std::ignore = play(engine::choose_action(match_, *level_, random_(), one_second()));
                continue;
            }
            const auto line = ask(prompt());
            if (!line || means(*line, Verb::quit) ||
                (result_ && !input_is_terminal() && !means(*line, Verb::rematch))) {
                return save();
            }
            if (line->empty()) {
                continue;
            }
            if (const auto done = parse_typed(*line).and_then([this](const Typed& typed) { return obey(typed); });
                !done) {
                print(done.error());
            }
        }
    }

private:
    static void print(const std::string& text) { std::cout << text << '\n' << std::flush; }

    [[nodiscard]] Seat mover() const { return match_.game().turn().value_or(Seat::south); }

    [[nodiscard]] std::string prompt() const {
        if (result_) {
            return "rematch or quit> ";
        }
        return fmt::format("{} move ({})> ", level_ ? "Your" : cast_.whose(mover()),
                           move_hint(match_.game(), match_.can_swap()));
    }

    void show_board() const { print('\n' + draw_board(match_.game(), match_.last(), cast_, style_) + '\n'); }

    Expected<void> obey(const Typed& typed) {
        switch (typed.verb) {
        case Verb::play:
            return while_playing().and_then([&] { return play(typed.action); });
        case Verb::resign:
            return while_playing().map([&] { finish({opponent(mover()), Reason::resigned}); });
        case Verb::draw:
            return while_playing().and_then([&] { return offer_draw(); });
        case Verb::takeback:
            return take_back();
        case Verb::rematch:
            return rematch();
        case Verb::board:
            show_board();
            return {};
        case Verb::moves:
            print("Moves so far: " + match_.moves_text());
            return {};
        case Verb::help:
            print(tabulate({move_help(match_.setup().rules),
                            {"  takeback", "Undo your latest move"},
                            {"  draw, resign", "End the game early"},
                            {"  rematch", "Play again, with the seats exchanged"},
                            {"  board, moves", "Show the board, or the moves so far"},
                            {"  quit", "Stop playing"}}));
            return {};
        default:
            return failure("That is for online games. Type help for the commands here.");
        }
    }

    [[nodiscard]] Expected<void> while_playing() const {
        return result_ ? failure("The game is over. Type rematch, takeback or quit.") : Expected<void>{};
    }

    Expected<void> play(const Action& action) {
        return match_.play(action).map([&] {
            const bool swapped = std::holds_alternative<Swap>(action);
            if (swapped) {
                exchange_seats();
            }
            show_board();
            print(swapped ? describe_swap(cast_) : describe_move(*match_.last(), match_.setup().rules, cast_));
            if (const auto result = match_.result()) {
                finish(*result);
            }
        });
    }

    Expected<void> offer_draw() {
        if (level_ && !engine::accepts_draw(match_, opponent(mover()), *level_, one_second())) {
            return failure("The computer plays on.");
        }
        finish({std::nullopt, Reason::agreed});
        return {};
    }

    Expected<void> take_back() {
        const std::size_t played = match_.plies().size();
        const auto index = cast_.you ? match_.latest_ply_by(*cast_.you) : played - 1;
        if (played == 0 || !index) {
            return failure("There is no move to take back.");
        }
        const bool was_swapped = match_.swapped();
        match_ = match_.rewound_to(*index);
        result_.reset();
        if (was_swapped != match_.swapped()) {
            exchange_seats();
        }
        show_board();
        print("The move was taken back.");
        return {};
    }

    Expected<void> rematch() {
        if (!result_) {
            return failure("Finish this game first, or resign.");
        }
        match_ = Match{match_.setup()};
        result_.reset();
        exchange_seats();
        print("A rematch begins, with the seats exchanged.");
        show_board();
        return {};
    }

    void exchange_seats() {
        std::swap(cast_.names.south, cast_.names.north);
        cast_.you = cast_.you ? std::optional{opponent(*cast_.you)} : std::nullopt;
    }

    void finish(const Result& result) {
        result_ = result;
        const bool winner_is_here = !level_ && result.winner;
        print(style_.paint(Ink::bold, describe_result(result, match_.game().stores(), cast_) +
                                          (winner_is_here ? " Nashinda!" : "")));
    }

    void save() const {
        if (match_.plies().empty()) {
            return;
        }
        Record record{.date = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()),
                      .names = cast_.names,
                      .match = match_,
                      .result = result_};
        if (cast_.you) {
            record.names[*cast_.you] = "Player";
        }
        const std::filesystem::path path = data_directory() / "last-game.txt";
        const auto saved =
            with_folder_locked(path.parent_path(), [&] { return replace_private_file(path, write_record(record)); });
        print(saved ? fmt::format("To look back: kalah {} {}", result_ ? "review" : "replay", path.string())
                    : "The game's record was not saved: " + saved.error());
    }

    Match match_;
    std::optional<Result> result_;
    std::optional<int> level_;
    std::mt19937_64 random_;
    Cast cast_;
    Style style_ = Style::detect();
};

} // namespace

void run_play(const Arguments& arguments) {
    const auto seed = arguments.integer("--seed", 0, std::numeric_limits<int>::max());
    LocalGame{chosen_setup(arguments), arguments.integer("--level", 1, protocol::max_bot_level),
              arguments.choice<Seat>("--seat").value_or(Seat::south),
              seed ? static_cast<unsigned>(*seed) : std::random_device{}()}
        .run();
}

} // namespace kalah::cli
