#pragma once

#include <string>
#include <string_view>

#include <kalah/core/expected.hpp>

namespace kalah::cli {

/// Where a server is.
struct Address {
    bool tls = false;
    std::string host = "127.0.0.1"; ///< IPv6 without its brackets.
    int port = 8080;
    std::string path; ///< Where a proxy mounts the server, with no final slash.

    /// Takes host:port, or an http, https, ws or wss URL.
    [[nodiscard]] static Expected<Address> parse(std::string_view typed);

    /// As in a Host header.
    [[nodiscard]] std::string authority() const;
    /// The page's address, with no final slash.
    [[nodiscard]] std::string url() const;
    /// The same for every usual name of this computer, so that one server is remembered once.
    [[nodiscard]] std::string key() const;
    [[nodiscard]] bool is_loopback() const;

    bool operator==(const Address&) const = default;
};

struct Endpoint {
    Address address;
    std::string ca_file; ///< Empty to trust the system's authorities.
};

/// A sentence for a failed connection, with what to try.
[[nodiscard]] std::string cannot_reach(const Address& address, const std::string& why);

} // namespace kalah::cli
