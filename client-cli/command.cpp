#include "command.hpp"

#include <fmt/core.h>

#include "words.hpp"

namespace kalah::cli {
namespace {

/// "5", "0.5", ".5", "0,5" or "1:30", in seconds.
std::optional<std::int64_t> seconds_in(std::string_view minutes) {
    const std::size_t mark = minutes.find_first_of(".,:");
    const auto whole = mark == 0 ? 0 : whole_number(minutes.substr(0, mark));
    const std::string_view rest = mark == std::string_view::npos ? "0" : minutes.substr(mark + 1);
    const auto part = whole_number(rest);
    if (!whole || !part || rest.size() > 4) {
        return std::nullopt;
    }
    if (minutes.find(':') != std::string_view::npos) {
        return *part < 60 ? std::optional{std::int64_t{*whole} * 60 + *part} : std::nullopt;
    }
    const int scale = std::array{1, 10, 100, 1000, 10000}.at(rest.size());
    return std::int64_t{*whole} * 60 + (*part * 60 + scale / 2) / scale;
}

} // namespace

std::optional<std::string> Arguments::text(const std::string& name) const {
    const auto found = given.find(name);
    return found == given.end() ? std::nullopt : std::optional{found->second};
}

std::optional<std::string> Arguments::lowercase_text(const std::string& name) const {
    const auto word = text(name);
    return word ? std::optional{lowered(trimmed(*word))} : std::nullopt;
}

std::optional<int> Arguments::integer(const std::string& name, int least, int most) const {
    const auto word = lowercase_text(name);
    const auto value = word ? whole_number(*word) : std::nullopt;
    if (word && (!value || *value < least || *value > most)) {
        throw Failure{fmt::format("{} must be a whole number from {} to {}.", name, least, most)};
    }
    return value;
}

Options all_of(std::initializer_list<Options> groups) {
    Options all;
    for (const Options& group : groups) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

Options rule_options() {
    return {{"--game", "GAME", "kalah (the default) or lily"},
            {"--pits", "N", "Pits in a row, 1 to 9 (6)"},
            {"--stones", "N", "Stones in each pit, 1 to 12 (4)"},
            {"--capture", "RULE", "standard (the default), empty or none"},
            {"--leftovers", "RULE", "Who gets the last stones: owner (the default) or finisher"},
            {"--pie", "", "North may swap seats after south's first turn"},
            {"--position", "TEXT", "Start from a position, such as \"4,4,4/0 4,4,4/0 s\""}};
}

RuleChoices rule_choices(const Arguments& arguments) {
    RuleChoices choices;
    for (const Option& option : rule_options()) {
        if (const auto value = arguments.text(option.name)) {
            choices = must(with_choice(choices, option.name.substr(2), *value), "--");
        }
    }
    return choices;
}

Setup chosen_setup(const Arguments& arguments) { return must(make_setup(rule_choices(arguments))); }

Option clock_option() { return {"--clock", "M+S", "Minutes each, plus seconds a turn, such as 5+3"}; }

std::optional<TimeControl> chosen_clock(const Arguments& arguments) {
    const auto text = arguments.text("--clock");
    return text ? std::optional{must(parse_clock(*text), "--clock: ")} : std::nullopt;
}

Expected<TimeControl> parse_clock(std::string_view text) {
    const std::size_t plus = text.find_first_of("+|");
    const auto initial = seconds_in(trimmed(text.substr(0, plus)));
    const auto increment = plus == std::string_view::npos ? 0 : whole_number(trimmed(text.substr(plus + 1)));
    if (!initial || !increment) {
        return failure("A clock is minutes plus seconds a turn, such as 5+3.");
    }
    return make_time_control(*initial, *increment);
}

} // namespace kalah::cli
