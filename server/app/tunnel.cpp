#include "app/tunnel.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

#include <spdlog/spdlog.h>

#include "app/tunnel_process.hpp"

namespace kalah::server {
namespace {

// cloudflared itself waits 15 s for an address before it tries to connect.
constexpr std::chrono::seconds tunnel_patience{45};
constexpr std::chrono::milliseconds tunnel_poll_interval{100};

std::vector<std::string> cloudflared_command(const std::string& local_url) {
    return {"cloudflared", "tunnel",
            // Rules in the user's own configuration file would be published in place of our address.
            "--config", "",
            // An update restarts it under a new address.
            "--no-autoupdate",
            // Its default, QUIC, needs UDP, which many school networks block.
            "--protocol", "http2", "--grace-period", "0s", "--url", local_url};
}

/// The address stands alone in a row of a drawn box. Other lines hold links too, such as to the terms of use.
std::optional<std::string> announced_address(std::string_view line) {
    constexpr std::string_view scheme = "https://";
    const auto border = line.find('|');
    const auto start = line.find(scheme);
    if (border == std::string_view::npos || start == std::string_view::npos ||
        line.find_first_not_of(' ', border + 1) != start) {
        return std::nullopt;
    }
    const auto end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-:", start + scheme.size());
    if (end == std::string_view::npos || line[end] != ' ') {
        return std::nullopt;
    }
    return std::string{line.substr(start, end - start)};
}

/// What cloudflared has told us so far.
struct TunnelProgress {
    std::optional<std::string> url;
    bool connected = false;
    std::string last_complaint = "nothing";

    void read(std::string line) {
        std::ranges::replace_if(
            line, [](char c) { return c < ' ' || c > '~'; }, ' ');
        spdlog::debug("cloudflared: {}", line);
        if (!url) {
            url = announced_address(line);
        }
        connected = connected || line.find("Registered tunnel connection") != std::string::npos;
        if (line.find(" INF ") == std::string::npos && line.find_first_not_of(' ') != std::string::npos) {
            last_complaint = std::move(line);
        }
    }
};

class RunningTunnel final : public Tunnel {
public:
    RunningTunnel(std::unique_ptr<ChildProcess> process, const TunnelProgress& progress)
        : process_{std::move(process)}, url_{*progress.url}, watcher_{[this, progress] { watch(progress); }} {}

    ~RunningTunnel() override {
        closing_ = true;
        watcher_.join();
    }

    [[nodiscard]] std::string url() const override { return url_; }

private:
    /// Keeps reading, or cloudflared would block once the pipe was full.
    void watch(TunnelProgress progress) {
        while (!closing_ && !process_->ended()) {
            if (auto line = process_->read_line(tunnel_poll_interval)) {
                progress.read(std::move(*line));
            }
        }
        if (!closing_) {
            spdlog::error("cloudflared stopped, so {} no longer works. Restart the server for a new address; games are "
                          "kept. It said: {}",
                          url_, progress.last_complaint);
        }
    }

    std::unique_ptr<ChildProcess> process_;
    std::string url_;
    std::atomic<bool> closing_ = false;
    std::thread watcher_;
};

std::string explain_unstarted(std::error_code error) {
    if (error != std::errc::no_such_file_or_directory) {
        return "Cannot start cloudflared: " + error.message() + ".";
    }
    return "--share needs Cloudflare's free program cloudflared, which is not on the PATH. Install it from "
           "https://github.com/cloudflare/cloudflared/releases (no account is needed), or leave out --share to play "
           "on your own network.";
}

std::string explain_unopened(const TunnelProgress& progress, bool stopped) {
    return fmt::format("cloudflared {} without opening a tunnel. Check that this computer is online and may connect "
                       "out on TCP ports 443 and 7844, then try again, or leave out --share to play on your own "
                       "network. It said: {}",
                       stopped ? "stopped" : fmt::format("ran for {} s", tunnel_patience.count()),
                       progress.last_complaint);
}

} // namespace

Expected<std::unique_ptr<Tunnel>> Tunnel::open(const std::string& local_url) {
    // TUNNEL_* variables could silence the lines we wait for, or choose another kind of tunnel.
    auto process = ChildProcess::start(cloudflared_command(local_url), "TUNNEL_");
    if (!process) {
        return failure(explain_unstarted(process.error()));
    }
    spdlog::info("Asking cloudflared for a public address. This takes a few seconds.");
    const auto deadline = std::chrono::steady_clock::now() + tunnel_patience;
    TunnelProgress progress;
    while (!progress.url || !progress.connected) {
        if ((*process)->ended() || std::chrono::steady_clock::now() > deadline) {
            return failure(explain_unopened(progress, (*process)->ended()));
        }
        if (auto line = (*process)->read_line(tunnel_poll_interval)) {
            progress.read(std::move(*line));
        }
    }
    return std::make_unique<RunningTunnel>(std::move(*process), progress);
}

} // namespace kalah::server
