#pragma once

#include <memory>
#include <string>

#include <kalah/core/expected.hpp>

namespace kalah::server {

/// A Cloudflare quick tunnel, run by an installed `cloudflared` for as long as this object lives.
///
/// Visitors arrive from this machine, with the tunnel's name in `Host` and their own address last in
/// `X-Forwarded-For`.
class Tunnel {
public:
    /// Publishes `local_url`, such as "http://127.0.0.1:8080", and blocks until the tunnel carries traffic.
    /// A failure says what to do about it. Call it from the main thread.
    [[nodiscard]] static Expected<std::unique_ptr<Tunnel>> open(const std::string& local_url);

    Tunnel() = default;
    Tunnel(const Tunnel&) = delete;
    Tunnel& operator=(const Tunnel&) = delete;
    virtual ~Tunnel() = default;

    /// Such as "https://some-random-words.trycloudflare.com".
    [[nodiscard]] virtual std::string url() const = 0;
};

} // namespace kalah::server
