#pragma once

#include "api/http.hpp"
#include "hub/caller.hpp"

namespace kalah::server {

/// One API request on its way to its answer. Each ends with exactly one `send`, `fail` or `compute`.
struct Exchange {
    Services* services = nullptr;
    HttpRequest request;
    std::optional<PlayerId> player; ///< From the bearer token.
    Respond respond;

    [[nodiscard]] std::optional<std::string_view> parameter(std::string_view name) const;

    void send_json(std::string body) const;
    void fail(const protocol::Error& error) const;
    /// Counts a review or an export against its address. If that is one too many, it fails the exchange.
    [[nodiscard]] bool admit_heavy_work() const;
    /// Makes the response on the pool, within `budget`.
    void compute(Millis budget, std::function<HttpResponse(const std::function<bool()>& should_stop)> make) const;
};

inline constexpr std::string_view json_type = "application/json";
inline constexpr std::string_view text_type = "text/plain; charset=utf-8";

// The routes.

void serve_lobby(const Exchange& exchange);
void serve_history(const Exchange& exchange);
/// `rest` is the path after /api/games/.
void serve_game(const Exchange& exchange, std::string_view rest);
void serve_trial(const Exchange& exchange);
/// `rest` is the path after /api/classes/.
void serve_class_file(const Exchange& exchange, std::string_view rest);

[[nodiscard]] protocol::Error no_such_route();
[[nodiscard]] protocol::Error too_busy();

} // namespace kalah::server
