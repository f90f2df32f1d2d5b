#include "api/exchange.hpp"

namespace kalah::server {
namespace {

unsigned http_status(ErrorCode code) {
    switch (code) {
    case ErrorCode::hello_first:
        return 401;
    case ErrorCode::forbidden:
        return 403;
    case ErrorCode::not_found:
        return 404;
    case ErrorCode::rate_limited:
        return 429;
    case ErrorCode::unavailable:
        return 503;
    default:
        return 400;
    }
}

} // namespace

protocol::Error no_such_route() { return {ErrorCode::not_found, "There is nothing at that address."}; }

protocol::Error too_busy() {
    return {ErrorCode::unavailable, "The server is too busy for that just now. Please try again."};
}

std::optional<std::string_view> Exchange::parameter(std::string_view name) const {
    const auto found = request.query.find(name);
    return found != request.query.end() ? std::optional<std::string_view>{found->second} : std::nullopt;
}

void Exchange::send_json(std::string body) const { respond({200, std::string{json_type}, std::move(body)}); }

void Exchange::fail(const protocol::Error& error) const {
    services->metrics.count_refusal(error.code);
    respond({http_status(error.code), std::string{json_type}, protocol::encode_reply(error)});
}

bool Exchange::admit_heavy_work() const {
    const bool admitted = services->quotas.take(request.address, Quota::heavy_requests);
    if (!admitted) {
        fail({ErrorCode::rate_limited,
              "Too many reviews and exports have been asked for from your network. Wait a moment."});
    }
    return admitted;
}

void Exchange::compute(Millis budget, std::function<HttpResponse(const std::function<bool()>&)> make) const {
    // `respond` holds the connection, which must not be released on the pool's thread: it travels by a shared cell
    // that the hub's thread empties.
    const auto waiting = std::make_shared<Respond>(respond);
    const auto task = [waiting,
                       make = std::move(make)](const std::function<bool()>& should_stop) -> std::function<void()> {
        return [waiting, response = make(should_stop)] { std::exchange(*waiting, nullptr)(response); };
    };
    if (!services->host.offload(budget, task)) {
        fail(too_busy());
    }
}

} // namespace kalah::server
