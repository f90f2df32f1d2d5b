#include "app/cloudflared.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "net/origin.hpp"

namespace kalah::server {
namespace {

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
    const auto site = parse_origin(line.substr(start, end - start));
    return site ? std::optional{*site} : std::nullopt;
}

} // namespace

std::vector<std::string> cloudflared_arguments(const std::string& local_url) {
    return {"tunnel",
            // Rules in the user's own configuration file would be published in place of our address.
            "--config", "",
            // An update would restart cloudflared under a new address.
            "--no-autoupdate",
            // The default protocol, QUIC, needs UDP, which many school networks block.
            "--protocol", "http2", "--grace-period", "0s", "--url", local_url};
}

void TunnelStatus::read(std::string line) {
    std::ranges::replace_if(
        line, [](char c) { return c < ' ' || c > '~'; }, ' ');
    spdlog::debug("cloudflared: {}", line);
    // Only the start of a line counts, because the rest of a line about a request quotes the visitor's own URL.
    const std::string_view event = std::string_view{line}.substr(line.find(' ') + 1);
    if (!url) {
        url = announced_address(line);
    }
    if (event.starts_with("INF Registered tunnel connection")) {
        connected = true;
        refusals = 0;
    } else if (event.starts_with("INF Retrying connection") || event.starts_with("ERR Connection terminated")) {
        connected = false;
    } else if (event.starts_with("ERR Register tunnel error") && event.find("Unauthorized") != std::string_view::npos) {
        ++refusals;
    }
    if (!event.starts_with("INF ") && line.find_first_not_of(' ') != std::string::npos) {
        last_complaint = std::move(line);
    }
}

} // namespace kalah::server
