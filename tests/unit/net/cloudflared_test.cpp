#include <doctest/doctest.h>

#include "app/cloudflared.hpp"

namespace kalah::server {

TEST_CASE("a tunnel's address is the first in cloudflared's box that names a site") {
    TunnelStatus status;
    status.read("2026-03-14T19:02:11Z INF |  https://  |");
    CHECK_FALSE(status.url);
    status.read("2026-03-14T19:02:11Z INF |  https://quiet-river.trycloudflare.invalid  |");
    CHECK(status.url == "https://quiet-river.trycloudflare.invalid");
}

} // namespace kalah::server
