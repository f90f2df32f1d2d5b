#include "app/options.hpp"

#include <iostream>
#include <limits>

#include <CLI/CLI.hpp>
#include <spdlog/fmt/fmt.h>
#include <spdlog/fmt/ranges.h>

#include <kalah/protocol/text.hpp>

#include "app/option_values.hpp"
#include "app/system.hpp"
#include "net/origin.hpp"
#include "store/open.hpp"

namespace kalah::server {
namespace {

constexpr int usage_status = 2;

std::string variable_for(const std::string& flag) {
    std::string name = "KALAH_" + flag.substr(2);
    std::ranges::transform(name, name.begin(), [](char c) { return c == '-' ? '_' : std::toupper(c, std::locale{}); });
    return name;
}

/// Declares the flags under one heading of the help, each with its KALAH_* variable. Values are checked here and not
/// by CLI11's validators, since some of its versions pass over an invalid variable in silence.
class FlagGroup {
public:
    FlagGroup(CLI::App& app, std::string heading) : app_{app}, heading_{std::move(heading)} {}

    /// `read` turns text into an Expected value for `field`.
    template <class Field, class Read>
    CLI::Option* value(const std::string& flag, const std::string& shape, const std::string& help, Field& field,
                       const Read& read) {
        return declare(flag, shape, help,
                       [flag, &field, read](const CLI::results_t& texts) {
                           field = Field(checked(flag, read(texts.back())));
                       })
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    }

    template <class Item, class Read>
    void list(const std::string& flag, const std::string& shape, const std::string& help, std::vector<Item>& items,
              const Read& read) {
        declare(flag, shape + ",...", help, [flag, &items, read](const CLI::results_t& texts) {
            for (const std::string& text : texts) {
                for (const std::string& item : split_list(text)) {
                    items.push_back(checked(flag, read(item)));
                }
            }
        })->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }

    void text(const std::string& flag, const std::string& shape, const std::string& help, std::string& field) {
        value(flag, shape, help, field, [](const std::string& given) {
            return Expected<std::string>{given};
        })->default_str(field);
    }

    void count(const std::string& flag, const std::string& help, std::size_t& field) {
        value(flag, "N", help, field, [](const std::string& given) {
            return parse_count(given, 100'000'000);
        })->default_str(std::to_string(field));
    }

    template <class Duration>
    void duration(const std::string& flag, const std::string& unit, const std::string& help, Duration& field) {
        value(flag, unit, help, field, [](const std::string& given) {
            return parse_count(given, 36'500);
        })->default_str(std::to_string(field.count()));
    }

    void rate(const std::string& flag, const std::string& help, Rate& field) {
        value(flag, "BURST,RATE", help, field, parse_rate)
            ->default_str(fmt::format("{},{}", field.burst, field.per_second));
    }

    /// `field` becomes the index of the word that is chosen.
    template <class Field>
    void choice(const std::string& flag, const std::vector<std::string_view>& words, const std::string& help,
                Field& field) {
        value(flag, fmt::format("{}", fmt::join(words, "|")), help, field, [words](const std::string& given) {
            return parse_choice(given, words);
        })->default_str(std::string{words.at(static_cast<std::size_t>(field))});
    }

    void toggle(const std::string& flag, const std::string& help, bool& field) {
        app_.add_flag(flag, field, help)->envname(variable_for(flag))->group(heading_);
    }

private:
    template <class Value>
    static Value checked(const std::string& flag, Expected<Value> result) {
        if (!result) {
            throw CLI::ValidationError{fmt::format("{} ({})", flag, variable_for(flag)), result.error()};
        }
        return std::move(*result);
    }

    CLI::Option* declare(const std::string& flag, const std::string& shape, const std::string& help,
                         const std::function<void(const CLI::results_t&)>& take) {
        const CLI::callback_t callback = [take](const CLI::results_t& texts) {
            take(texts);
            return true;
        };
        return app_.add_option(flag, callback, help)->type_name(shape)->envname(variable_for(flag))->group(heading_);
    }

    CLI::App& app_;
    std::string heading_;
};

void declare_basics(CLI::App& app, Options& options) {
    FlagGroup flags{app, "Settings"};
    flags.toggle("--desktop", "Keep the data in your own folder, and open a page to run the server from",
                 options.desktop);
    flags
        .value("--listen", "HOST:PORT", "Where to listen; 0.0.0.0:8080 admits other computers", options.listen,
               [usual = options.listen](const std::string& text) { return parse_host_and_port(text, usual); })
        ->default_str(to_string(options.listen));
    flags.text("--database", "FILE|URL", "A SQLite file, created if missing, or a postgresql:// URL", options.database);
    flags.toggle("--share", "Reach the internet through a cloudflared quick tunnel", options.share);
    flags.duration("--tunnel-wait", "SECONDS", "Time for a tunnel's name to reach DNS before it is shown",
                   options.tunnel_wait);
    flags.value("--public-url", "URL", "The address to put in links, if not this computer's own", options.public_url,
                parse_public_url);
    flags.list("--trusted-proxy", "CIDR", "Proxies whose X-Forwarded-For and X-Forwarded-Host are believed",
               options.net.trusted_proxies, parse_network);
    flags.list("--allow-origin", "URL", "Other sites whose pages may connect and use the API, or * for all",
               options.net.allowed_origins,
               [](const std::string& text) { return text == "*" ? Expected<std::string>{text} : parse_origin(text); });
    flags.choice("--lobby", {"off", "on"}, "Off lists no game in public", options.hub.has_lobby);
    flags.value("--push-services", "HOST,...",
                "Where alerts may be sent, in place of the usual browsers' services; or none", options.push.services,
                push::parse_services);
    flags.value("--push-contact", "URL", "A mailto: or https: address at which push services can reach you",
                options.push.contact, [](const std::string& text) -> Expected<std::string> {
                    return text.starts_with("mailto:") || text.starts_with("https://")
                               ? Expected<std::string>{protocol::printable(text)}
                               : failure(fmt::format("'{}' does not start with mailto: or https://.", text));
                });
    flags.text("--class-key", "KEY", "A password needed to create a class", options.hub.class_key);
    flags.duration("--keep-rooms", "DAYS", "Forget a room unused for this long", options.hub.keep_rooms);
    flags.duration("--keep-classes", "DAYS", "Forget a class unused for this long", options.hub.keep_classes);
    flags.text("--web-root", "FOLDER", "Serve this folder, as it is at the start, for the page", options.web_root);
    flags.choice("--log-format", {"text", "json"}, "The form of the log on standard error", options.log_format);
    flags.choice("--log-level", {"debug", "info", "warning", "error"}, "The least that is logged", options.log_level);
}

void declare_limits(CLI::App& app, HubLimits& hub, NetLimits& net) {
    FlagGroup flags{app, "Limits (a rate is so many at once, then so many a second)"};
    flags.choice("--rate-limits", {"off", "on"}, "Off lifts all rates and the counts for one address",
                 hub.enforce_rates);
    flags.count("--max-connections", "Connections in all", net.connections);
    flags.count("--max-connections-per-address", "Connections from one address", net.connections_per_address);
    flags.count("--max-rooms", "Rooms and classes in use at once", hub.venues_in_memory);
    flags.count("--max-follows", "Rooms that one connection follows", hub.follows_per_connection);
    flags.rate("--request-rate", "Requests on one connection", hub.requests_per_connection);
    flags.rate("--room-rate", "New rooms and classes from one address", hub.venues_per_address);
    flags.rate("--wrong-code-rate", "Wrong codes from one address", hub.wrong_codes_per_address);
    flags.rate("--api-rate", "HTTP API requests from one address", hub.api_requests_per_address);
    flags.rate("--analysis-rate", "Seconds of review and analysis for one address", hub.analysis_seconds_per_address);
    flags.rate("--storage-rate", "Bytes that one address adds to the database", hub.bytes_kept_per_address);
    flags.duration("--http-timeout", "SECONDS", "Time to send an HTTP request", net.http_timeout);
    flags.duration("--hello-timeout", "SECONDS", "Time to say hello", net.hello_timeout);
    flags.duration("--ping-interval", "SECONDS", "The longest silence before a client is pinged", net.ping_interval);
    flags.duration("--stuck-timeout", "SECONDS", "Time a client may go without taking its output", net.stuck_timeout);
}

void declare_commands(CLI::App& app, Options& options) {
    const auto declare = [&](const std::string& name, AppCommand command, const std::string& help) {
        return app.add_subcommand(name, help)->group("Commands")->callback([&options, command] {
            options.command = command;
        });
    };
    app.fallthrough()->require_subcommand(0, 1);
    declare("backup", AppCommand::backup, "Copy the database to a new SQLite file, even while it is in use")
        ->add_option("FILE", options.argument, "The file to create")
        ->required();
    declare("transfer", AppCommand::transfer, "Copy the SQLite database into an empty PostgreSQL database")
        ->add_option("URL", options.argument, "A postgresql:// URL")
        ->required();
    declare("health", AppCommand::health, "Exit with 0 if the server at --listen is ready");
    declare("teacher-link", AppCommand::teacher_link, "Print a new teacher's link for a class, or list the classes")
        ->add_option("CLASS", options.argument, "The class's id or code");
    declare("list", AppCommand::list, "List the rooms and the classes");
    declare("delete", AppCommand::remove, "Delete a room or a class for good, even while it is in use")
        ->add_option("NAME", options.argument, "Its code, or a class's id")
        ->required();
}

} // namespace

Expected<Options, int> read_options(int argc, const char* const* argv) {
    Options options{.program = argc > 0 ? *argv : ""};
    options.hub.version = KALAH_VERSION;
    CLI::App app{"Serves Kalah games to browsers and terminals.", "kalah-server"};
    app.set_version_flag("--version", "kalah-server " KALAH_VERSION);
    declare_basics(app, options);
    declare_limits(app, options.hub.limits, options.net.limits);
    declare_commands(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return tl::unexpected{app.exit(request)};
    } catch (const CLI::ParseError& error) {
        std::cerr << "kalah-server: " << without_passwords(error.what(), {argv, argv + argc}) << " (see --help)\n";
        return tl::unexpected{usage_status};
    }
    options.listen_was_given = app.count("--listen") > 0;
    options.desktop = options.desktop || std::filesystem::path{options.program}.filename() == "start-kalah" ||
                      (argc == 1 && has_console_to_itself());
    if (options.desktop && app.count("--database") == 0) {
        options.database = (data_folder() / "kalah.db").string();
    }
    if (!options.hub.limits.enforce_rates) {
        options.net.limits.connections_per_address = std::numeric_limits<std::size_t>::max();
    }
    return options;
}

} // namespace kalah::server
