#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <kalah/core/clock.hpp>
#include <kalah/core/setup.hpp>

#include "failure.hpp"

// Commands describe themselves as plain data, so that only main.cpp has to compile the argument parser.
namespace kalah::cli {

struct Option {
    std::string name;  ///< "--clock", or "FILE" for a positional argument, whose words are joined with spaces.
    std::string value; ///< What the help calls its value. Empty for a flag or a positional argument.
    std::string help;
    bool required = false;
};

using Options = std::vector<Option>;

/// What was given on the command line, by `Option::name`. A bad value is a `Failure` that names its option.
struct Arguments {
    std::map<std::string, std::string> given;

    [[nodiscard]] bool flag(const std::string& name) const { return text(name) == "true"; }
    [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
    [[nodiscard]] std::optional<int> integer(const std::string& name, int least, int most) const;

    template <NamedEnum Enum>
    [[nodiscard]] std::optional<Enum> choice(const std::string& name) const {
        const auto word = lowercase_text(name);
        const auto value = word ? from_name<Enum>(*word) : std::nullopt;
        if (word && !value) {
            throw Failure{name + " must be " + choices_of<Enum>() + "."};
        }
        return value;
    }

private:
    [[nodiscard]] std::optional<std::string> lowercase_text(const std::string& name) const;
};

struct Command {
    std::string name; ///< "new", or "class pair" under the group "class", which must come first.
    std::string summary;
    Options options;
    std::function<void(const Arguments&)> run; ///< Empty for a group.
};

[[nodiscard]] Options all_of(std::initializer_list<Options> groups);

/// --game, the house rules and --position.
[[nodiscard]] Options rule_options();
[[nodiscard]] RuleChoices rule_choices(const Arguments& arguments);
[[nodiscard]] Setup chosen_setup(const Arguments& arguments);

[[nodiscard]] Option clock_option();
[[nodiscard]] std::optional<TimeControl> chosen_clock(const Arguments& arguments);
/// Minutes plus seconds: "5+3", "10", "0.5+2".
[[nodiscard]] Expected<TimeControl> parse_clock(std::string_view text);

} // namespace kalah::cli
