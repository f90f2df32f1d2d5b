#include "net/address.hpp"

#include <algorithm>

#include <spdlog/fmt/fmt.h>

#include "net/asio.hpp"
#include "net/strings.hpp"

namespace kalah::server {
namespace {

constexpr unsigned ipv4_mapping_bits = 96;

asio::ip::address to_asio(const IpAddress& address) {
    const asio::ip::address_v6 six{address.bytes};
    if (six.is_v4_mapped()) {
        return asio::ip::make_address_v4(asio::ip::v4_mapped, six);
    }
    return six;
}

IpAddress keep_prefix(IpAddress address, unsigned bits) {
    for (unsigned char& byte : address.bytes) {
        const unsigned kept = std::min(bits, 8U);
        byte &= static_cast<unsigned char>(0xFF00U >> kept);
        bits -= kept;
    }
    return address;
}

/// Some proxies add the client's port.
std::optional<IpAddress> parse_hop(std::string_view text) {
    const auto hop = parse_host_and_port(text, {});
    return hop ? parse_ip_address(hop->host) : std::nullopt;
}

} // namespace

IpAddress to_ip_address(const asio::ip::address& address) {
    return {(address.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6())
                .to_bytes()};
}

bool Network::contains(const IpAddress& address) const {
    return keep_prefix(address, prefix) == keep_prefix(base, prefix);
}

std::optional<IpAddress> parse_ip_address(std::string_view text) {
    IoError error;
    const auto address = asio::ip::make_address(std::string{text}, error);
    return error ? std::nullopt : std::optional{to_ip_address(address)};
}

Expected<Network> parse_network(std::string_view text) {
    std::string_view length = strings::trimmed(text);
    const std::string_view base = strings::take_until(length, '/');
    const unsigned implied = base.find(':') == std::string_view::npos ? ipv4_mapping_bits : 0;
    const auto address = parse_ip_address(base);
    const auto bits = text.find('/') == std::string_view::npos ? 128 - implied : strings::to_number<unsigned>(length);
    if (!address || !bits || *bits > 128 - implied) {
        return failure(fmt::format("'{}' is neither an IP address nor a range such as 10.0.0.0/8.", text));
    }
    return Network{*address, implied + *bits};
}

Expected<HostAndPort> parse_host_and_port(std::string_view text, const HostAndPort& usual) {
    text = strings::trimmed(text);
    std::string_view host = text;
    std::optional<std::uint16_t> port = usual.port;
    const auto colon = text.rfind(':');
    if (text.find_first_not_of("0123456789") == std::string_view::npos) {
        host = usual.host;
        port = strings::to_number<std::uint16_t>(text);
    } else if (colon != std::string_view::npos && (colon == text.find(':') || text[colon - 1] == ']')) {
        host = colon == 0 ? "0.0.0.0" : text.substr(0, colon);
        port = strings::to_number<std::uint16_t>(text.substr(colon + 1));
    }
    if (host.starts_with('[') && host.ends_with(']')) {
        host = host.substr(1, host.size() - 2);
    }
    if (!port || host.empty() || host.find('/') != std::string_view::npos) {
        return failure(fmt::format("'{}' is not HOST:PORT with a port up to 65535, such as 0.0.0.0:8080.", text));
    }
    return HostAndPort{std::string{host}, *port};
}

std::string to_string(const HostAndPort& place) {
    return place.host.find(':') == std::string::npos ? fmt::format("{}:{}", place.host, place.port)
                                                     : fmt::format("[{}]:{}", place.host, place.port);
}

bool is_loopback(const IpAddress& address) { return to_asio(address).is_loopback(); }

bool is_unspecified(const IpAddress& address) { return to_asio(address).is_unspecified(); }

bool is_within(const IpAddress& address, std::span<const Network> networks) {
    return std::ranges::any_of(networks, [&](const Network& network) { return network.contains(address); });
}

std::string limit_key(const IpAddress& address) {
    const auto plain = to_asio(address);
    return plain.is_v4() ? plain.to_string() : to_asio(keep_prefix(address, 64)).to_string() + "/64";
}

IpAddress client_address(const IpAddress& peer, std::string_view forwarded_for, std::span<const Network> trusted) {
    IpAddress client = peer;
    while (!forwarded_for.empty() && is_within(client, trusted)) {
        const auto comma = forwarded_for.rfind(',');
        const bool first = comma == std::string_view::npos;
        const auto hop = parse_hop(first ? forwarded_for : forwarded_for.substr(comma + 1));
        if (!hop) {
            break;
        }
        client = *hop;
        forwarded_for = forwarded_for.substr(0, first ? 0 : comma);
    }
    return client;
}

} // namespace kalah::server
