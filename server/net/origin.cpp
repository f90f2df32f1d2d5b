#include "net/origin.hpp"

#include <algorithm>

#include <spdlog/fmt/fmt.h>

#include "net/strings.hpp"

namespace kalah::server {

bool is_plain_host(std::string_view text) {
    return !text.empty() &&
           strings::lowered(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]") == std::string::npos;
}

Expected<std::string> parse_origin(std::string_view text) {
    const std::string lower = strings::lowered(strings::trimmed(text));
    std::string_view scheme = "https";
    std::string_view host = lower;
    if (const auto end = host.find("://"); end != std::string_view::npos) {
        scheme = host.substr(0, end);
        host.remove_prefix(end + 3);
    }
    if (host.ends_with('/')) {
        host.remove_suffix(1);
    }
    if (const std::string_view usual_port = scheme == "https" ? ":443" : ":80"; host.ends_with(usual_port)) {
        host.remove_suffix(usual_port.size());
    }
    if ((scheme != "http" && scheme != "https") || !is_plain_host(host)) {
        return failure(
            fmt::format("'{}' is not a site's address without a path, such as https://kalah.example.org.", text));
    }
    return fmt::format("{}://{}", scheme, host);
}

bool origin_allowed(std::string_view origin, std::string_view host, std::span<const std::string> allowed) {
    if (origin.empty() || std::ranges::find(allowed, "*") != allowed.end()) {
        return true;
    }
    // Without a scheme it is "null": a sandboxed frame or a local file.
    const auto scheme_end = origin.find("://");
    const auto page = parse_origin(origin);
    if (scheme_end == std::string_view::npos || !page) {
        return false;
    }
    // A proxy may have taken TLS off, so only the page knows the scheme.
    const auto addressed = parse_origin(fmt::format("{}://{}", origin.substr(0, scheme_end), host));
    return page == addressed || std::ranges::find(allowed, *page) != allowed.end();
}

} // namespace kalah::server
