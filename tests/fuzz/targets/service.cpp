#include "app/cloudflared.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"
#include "net/origin.hpp"
#include "push/encryption.hpp"
#include "push/services.hpp"

namespace kalah::fuzz {
namespace {

namespace push = server::push;

void check_endpoint(std::string_view address) {
    static const std::vector<std::string> services{"push.test", "*.relay.test", "local.test:8443"};
    const auto endpoint = push::endpoint_at(address, services);
    if (!accepted(endpoint)) {
        return;
    }
    const auto& [host, port, authority, target] = *endpoint;
    require(port == "443" ? host == "push.test" || host.ends_with(".relay.test")
                          : host == "local.test" && port == "8443",
            "an endpoint is at a listed service");
    require(server::is_plain_host(authority) && is_one_ascii_word(target) && target.starts_with('/'),
            "an endpoint is safe in a request");
    const auto again = push::endpoint_at("https://" + authority + target, services);
    require(again && again->authority == authority && again->target == target, "an endpoint reads back");
}

void check_keys(const protocol::PushSubscription& subscription) {
    static const server::PushKey sender = push::new_key();
    require(push::from_base64url(push::to_base64url(subscription.auth)) == subscription.auth, "base64url reads back");
    if (push::has_usable_keys(subscription)) {
        require(!push::encrypt("Your move", subscription, sender, "0123456789abcdef").empty(), "usable keys encrypt");
    }
}

void check_tunnel_log(const std::vector<std::string_view>& lines) {
    server::TunnelStatus status;
    for (const std::string_view line : lines) {
        status.read(std::string{line});
    }
    require(std::ranges::all_of(status.last_complaint, [](char c) { return c >= ' ' && c <= '~'; }),
            "a complaint is fit to show");
    require(!status.url || server::parse_origin(*status.url).has_value(), "a tunnel's address is a site's");
}

} // namespace

void check_service(std::string_view bytes) {
    const std::vector<std::string_view> lines = lines_of(bytes, 3);
    check_endpoint(lines[0]);
    check_keys({std::string{lines[0]}, std::string{lines[1]}, std::string{lines[2]}});
    if (const auto services = push::parse_services(lines[0]); accepted(services)) {
        require(std::ranges::all_of(*services, is_one_ascii_word), "a listed service is one word");
    }
    check_tunnel_log(lines);
}

} // namespace kalah::fuzz
