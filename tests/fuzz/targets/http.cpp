#include <kalah/core/rules.hpp>
#include <kalah/protocol/user_agent.hpp>

#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"
#include "net/address.hpp"
#include "net/error_page_words.hpp"
#include "net/origin.hpp"
#include "net/target.hpp"

namespace kalah::fuzz {
namespace {

std::string percent_encoded(std::string_view text) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string encoded;
    for (const char symbol : text) {
        const auto byte = static_cast<unsigned char>(symbol);
        encoded += {'%', digits[byte / 16U], digits[byte % 16U]};
    }
    return encoded;
}

void check_target(std::string_view target) {
    const auto request = server::parse_target(target);
    // Beast refuses a request line with a NUL in it before this reader sees it.
    if (!request || target.find('\0') != std::string_view::npos) {
        return;
    }
    require(request->path.starts_with('/'), "a path starts at the root");
    std::string written = '/' + percent_encoded(request->path.substr(1)) + '?';
    for (const auto& [name, value] : request->query) {
        written += percent_encoded(name) + '=' + percent_encoded(value) + '&';
    }
    const auto again = server::parse_target(written);
    require(again && again->path == request->path && again->query == request->query, "a target reads back");
}

void check_origin(std::string_view origin, std::string_view host) {
    const auto site = server::parse_origin(origin);
    if (accepted(site)) {
        require(is_one_ascii_word(*site) && server::path_of(*site).empty(), "an origin is only a scheme and a host");
        require(server::parse_origin(*site) == site, "an origin reads back");
        require(server::origin_allowed(*site, host, std::array{*site}), "a listed origin is allowed");
    }
    if (!origin.empty() && server::origin_allowed(origin, "kalah.test", {})) {
        require(site == "https://kalah.test" || site == "http://kalah.test", "no other site's page is allowed");
    }
    if (const auto url = server::parse_public_url(origin); accepted(url)) {
        require(is_one_ascii_word(*url) && server::parse_public_url(*url) == url, "a public URL reads back");
    }
}

void check_forwarding(std::string_view forwarded_for) {
    static const server::IpAddress proxy = server::parse_ip_address("10.0.0.1").value();
    static const server::IpAddress stranger = server::parse_ip_address("192.0.2.7").value();
    static const std::array trusted{server::parse_network("10.0.0.0/8").value()};
    require(client_address(stranger, forwarded_for, trusted) == stranger, "only a trusted proxy is believed");
    require(client_address(proxy, std::string{forwarded_for} + ", 192.0.2.7", trusted) == stranger,
            "a client's own claim is not believed");
    const server::IpAddress client = client_address(proxy, forwarded_for, trusted);
    require(server::parse_network(limit_key(client)).value().contains(client), "a limit's key covers its address");
}

void check_address_settings(std::string_view text) {
    if (const auto network = server::parse_network(text); accepted(network)) {
        require(network->prefix <= 128 && network->contains(network->base), "a range holds its own address");
    }
    const server::HostAndPort usual{"127.0.0.1", 8080};
    const auto place = parse_host_and_port(text, usual);
    // Any other host is left for the resolver to refuse.
    if (accepted(place) && server::parse_ip_address(place->host)) {
        require(parse_host_and_port(to_string(*place), usual) == place, "an address and port read back");
    }
}

} // namespace

void check_http(std::string_view bytes) {
    const std::vector<std::string_view> lines = lines_of(bytes, 2);
    const std::string_view value = lines[0];
    check_target(value);
    check_origin(value, lines[1]);
    check_forwarding(value);
    check_address_settings(value);
    require(!server::error_page_words(value).nothing_here.empty(), "any Accept-Language has an error page");
    const int edition = protocol::edition_known_to(value);
    require(edition >= first_edition && edition <= newest_edition, "any User-Agent knows a real edition");
}

} // namespace kalah::fuzz
