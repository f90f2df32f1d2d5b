#include <iostream>

#include <CLI/CLI.hpp>

#include <kalah/protocol/text.hpp>

#include "commands/commands.hpp"
#include "system/system.hpp"
#include "words.hpp"

namespace kalah::cli {
namespace {

constexpr int exit_failed = 1;
constexpr int exit_misused = 2;

std::vector<Command> all_commands() {
    std::vector<Command> all;
    for (const auto& group :
         {room_commands(), local_commands(), analysis_commands(), archive_commands(), class_commands()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

void declare_option(CLI::App& app, const Option& option, Arguments& arguments) {
    const bool positional = !option.name.starts_with('-');
    if (!positional && option.value.empty()) {
        const auto set = [&](std::int64_t count) { arguments.given[option.name] = count > 0 ? "true" : "false"; };
        app.add_flag_function(option.name, set, option.help);
        return;
    }
    const auto keep = [&](const CLI::results_t& words) {
        std::string& text = arguments.given[option.name];
        for (const std::string& word : words) {
            text += (text.empty() ? "" : " ") + word;
        }
        return true;
    };
    CLI::Option* declared = app.add_option(option.name, keep, option.help)->required(option.required);
    if (positional) {
        declared->expected(1, -1)->allow_extra_args()->option_text(" ");
    } else {
        declared->take_last()->option_text(option.value);
    }
}

void declare_command(CLI::App& program, const Command& command, Arguments& arguments) {
    const auto path = split(command.name, ' ');
    CLI::App& parent = path.size() > 1 ? *program.get_subcommand(path.front()) : program;
    CLI::App& app = *parent.add_subcommand(path.back(), command.summary);
    app.footer("");
    for (const Option& option : command.options) {
        declare_option(app, option, arguments);
    }
    app.callback([&app, &command, &arguments] {
        if (command.run) {
            command.run(arguments);
        } else if (app.get_subcommands().empty()) {
            throw CLI::CallForHelp{};
        }
    });
}

/// A reason may quote a file or a server, so it is made printable.
int complain(std::string_view reason, int status) {
    std::cout.flush();
    std::string_view prefix = "kalah: ";
    for (const std::string& line : split(reason, '\n')) {
        std::cerr << std::exchange(prefix, "") << protocol::printable(line) << '\n';
    }
    return status;
}

int run_program(int argc, char** argv) {
    CLI::App program{"Play Kalah with a friend, a class or the computer.", "kalah"};
    program.set_version_flag("--version", "kalah " KALAH_VERSION);
    program.require_subcommand(0, 1);
    program.footer("Start with \"kalah new\" or \"kalah play --level 1\". \"kalah COMMAND --help\" lists the options.");
    Arguments arguments;
    const std::vector<Command> commands = all_commands();
    for (const Command& command : commands) {
        declare_command(program, command, arguments);
    }
    if (argc < 2 || std::string_view{argv[1]} == "help") {
        std::cout << program.help();
        return 0;
    }
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    } catch (const CLI::ParseError& error) {
        return complain(std::string{error.what()} + "\nAdd --help to see the commands and their options.",
                        exit_misused);
    }
    return std::cout.flush() ? 0 : complain("The output could not be written.", exit_failed);
}

} // namespace
} // namespace kalah::cli

int main(int argc, char** argv) {
    kalah::cli::reserve_standard_streams();
    try {
        return kalah::cli::run_program(argc, argv);
    } catch (const std::exception& error) {
        return kalah::cli::complain(error.what(), kalah::cli::exit_failed);
    }
}
