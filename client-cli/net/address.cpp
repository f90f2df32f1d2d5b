#include "net/address.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "words.hpp"

namespace kalah::cli {
namespace {

bool consists_of(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

/// A name such as kalah.example.org, whose server will have a certificate.
bool is_public_name(const std::string& host) {
    return host.find('.') != std::string::npos && !consists_of(host, "0123456789.") && !host.ends_with(".local");
}

std::string mount_path(std::string_view path) {
    path = path.substr(0, path.find_first_of("?#"));
    for (const std::string_view ending : {"/", "/ws", "/index.html"}) {
        path.remove_suffix(path.ends_with(ending) ? ending.size() : 0);
    }
    return std::string{path};
}

} // namespace

Expected<Address> Address::parse(std::string_view typed) {
    const auto refusal = failure(fmt::format(
        "\"{}\" is not a server's address. Give host:port, or a URL that starts with http, https, ws or wss.", typed));
    std::string_view rest = trimmed(typed);
    const std::size_t slashes = rest.find("://");
    const std::string scheme = slashes == std::string_view::npos ? "" : lowered(rest.substr(0, slashes));
    rest.remove_prefix(scheme.empty() ? 0 : slashes + 3);
    const std::string_view authority = rest.substr(0, rest.find_first_of("/?#"));
    const bool bracketed = authority.starts_with('[');
    const std::size_t colon = authority.find(':', bracketed ? authority.find(']') : 0);

    Address address{.host = lowered(trimmed(authority.substr(0, colon), "[]")),
                    .path = mount_path(rest.substr(authority.size()))};
    if (colon != std::string_view::npos) {
        address.port = whole_number(authority.substr(colon + 1)).value_or(0);
        address.host = address.host.empty() ? Address{}.host : address.host;
    } else if (!scheme.empty() || is_public_name(address.host)) {
        address.port = scheme == "http" || scheme == "ws" ? 80 : 443;
    }
    address.tls = scheme == "https" || scheme == "wss" || (scheme.empty() && address.port == 443);

    const bool sound =
        bracketed == authority.substr(0, colon).ends_with(']') &&
        (address.tls || scheme.empty() || scheme == "http" || scheme == "ws") && !address.host.empty() &&
        consists_of(address.host, bracketed ? "0123456789abcdef:." : "abcdefghijklmnopqrstuvwxyz0123456789.-_") &&
        address.port >= 1 && address.port <= 65535 &&
        std::all_of(address.path.begin(), address.path.end(), [](char c) { return c > ' ' && c <= '~'; });
    return sound ? Expected<Address>{address} : refusal;
}

std::string Address::authority() const {
    const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
    return port == (tls ? 443 : 80) ? name : fmt::format("{}:{}", name, port);
}

std::string Address::url() const { return (tls ? "https://" : "http://") + authority() + path; }

std::string Address::key() const {
    const bool here = host == "localhost" || host == "::1" || host == "0.0.0.0";
    return Address{tls, here ? Address{}.host : host, port, path}.url();
}

bool Address::is_loopback() const {
    return host == "localhost" || host == "::1" || host == "0.0.0.0" ||
           (host.starts_with("127.") && consists_of(host, "0123456789."));
}

std::string cannot_reach(const Address& address, const std::string& why) {
    return fmt::format("Cannot reach a Kalah server at {}: {}.\n{} another with --server. \"kalah play\" needs none.",
                       address.url(), why,
                       address.is_loopback() ? "Start kalah-server, or name" : "Try again, or name");
}

} // namespace kalah::cli
