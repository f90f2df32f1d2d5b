#include <doctest/doctest.h>

#include "app/banner.hpp"

namespace kalah::server {

TEST_CASE("others are given the addresses that they can reach") {
    using Urls = std::vector<std::string>;
    const Urls own{"192.168.1.5", "10.0.0.2"};
    CHECK(network_urls({"127.0.0.1", 8080}, own).empty());
    CHECK(network_urls({"::1", 8080}, own).empty());
    CHECK(network_urls({"10.0.0.2", 81}, own) == Urls{"http://10.0.0.2:81"});
    CHECK(network_urls({"2001:db8::1", 81}, own) == Urls{"http://[2001:db8::1]:81"});
    CHECK(network_urls({"0.0.0.0", 81}, own) == Urls{"http://192.168.1.5:81", "http://10.0.0.2:81"});
}

TEST_CASE("the banner of a server on every address gives addresses that work") {
    const std::string text = banner({"0.0.0.0", 81}, {"http://192.168.1.5:81", "http://10.0.0.2:81"}, true, "kalah");
    CHECK(text.starts_with("Listening on http://0.0.0.0:81\n"));
    CHECK(text.find("0.0.0.0", text.find('\n')) == std::string::npos);
    CHECK(text.find("kalah new --server http://127.0.0.1:81\n") != std::string::npos);
    CHECK(text.find("http://10.0.0.2:81\n") != std::string::npos);
    CHECK(text.find("this computer only") == std::string::npos);
}

} // namespace kalah::server
