#include <iostream>
#include <map>

#include <CLI/CLI.hpp>

#include "scenarios.hpp"

namespace kalah::bench {
namespace {

/// Only this computer's own servers can be named.
std::vector<Port> loopback_ports(const std::vector<std::string>& urls) {
    std::vector<Port> ports;
    for (const std::string& url : urls) {
        const auto colon = url.rfind(':');
        const std::string host = url.substr(0, colon);
        Port port = 0;
        if ((host != "http://127.0.0.1" && host != "http://localhost") ||
            !CLI::detail::lexical_cast(url.substr(colon + 1), port)) {
            throw std::runtime_error{"'" + url + "' is not http://127.0.0.1:PORT."};
        }
        ports.push_back(port);
    }
    return ports;
}

int run_load(int argc, const char* const* argv) {
    const std::map<std::string, decltype(&play_paced)> scenarios{
        {"games", play_flat_out},       {"kept", play_on_kept_connections},
        {"audience", play_to_audience}, {"idle", sit_idle},
        {"paced", play_paced},          {"classes", pair_classes},
        {"fill", fill_database}};
    std::string scenario;
    std::vector<std::string> urls;
    std::vector<int> pids;
    bool colyseus = false;
    int time_limit = 900;
    Plan plan;

    CLI::App app{"Loads Kalah servers on this computer, and prints what it measured as JSON.", "kalah-load"};
    app.option_defaults()->always_capture_default();
    app.add_option("scenario", scenario)->required()->check(CLI::IsMember(scenarios));
    app.add_option("--url", urls, "Servers, which take new players in turn")->required();
    app.add_option("--pid", pids, "Processes whose CPU time and memory to read");
    app.add_flag("--colyseus", colyseus, "The server is the Colyseus peer");
    app.add_option("--games", plan.games, "Games at once")->check(CLI::Range(1, 100'000));
    app.add_option("--total", plan.total, "Games, connections or classes in all")->check(CLI::Range(1, 10'000'000));
    app.add_option("--spectators", plan.spectators)->check(CLI::Range(0, 100'000));
    app.add_option("--rogues", plan.rogues, "Misbehaving clients of each kind")->check(CLI::Range(0, 1000));
    app.add_option("--computers", plan.computers, "Games against the computer")->check(CLI::Range(0, 1000));
    app.add_option("--moves", plan.moves, "Moves before the audience")->check(CLI::Range(1, 10'000));
    app.add_option("--interval-ms", plan.interval_ms, "Time between a game's moves")->check(CLI::Range(1, 60'000));
    app.add_option("--seconds", plan.seconds)->check(CLI::Range(1, 3600));
    app.add_option("--time-limit", time_limit, "Seconds after which the run fails")->check(CLI::Range(1, 7200));
    CLI11_PARSE(app, argc, argv);

    allow_all_descriptors();
    Driver driver{std::chrono::seconds{time_limit}};
    Servers servers{driver, loopback_ports(urls), colyseus};
    std::cout << scenarios.at(scenario)(servers, Meter{pids}, plan) << '\n';
    return 0;
}

} // namespace
} // namespace kalah::bench

int main(int argc, char** argv) {
    try {
        return kalah::bench::run_load(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "kalah-load: " << error.what() << '\n';
        return 1;
    }
}
