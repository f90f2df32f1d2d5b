#include <vector>

#include <doctest/doctest.h>

#include "net/address.hpp"
#include "net/address_counts.hpp"

namespace kalah::server {
namespace {

IpAddress ip(std::string_view text) { return parse_ip_address(text).value(); }

std::string client_behind_proxies(std::string_view peer, std::string_view forwarded_for) {
    const std::vector trusted{parse_network("10.0.0.0/8").value(), parse_network("::1").value()};
    return limit_key(client_address(ip(peer), forwarded_for, trusted));
}

} // namespace

TEST_CASE("limits count an IPv4 address by itself, in either spelling, and an IPv6 address by its /64") {
    CHECK(limit_key(ip("192.0.2.7")) == "192.0.2.7");
    CHECK(limit_key(ip("::ffff:192.0.2.7")) == "192.0.2.7");
    CHECK(limit_key(ip("2001:db8:1:2:aaaa:bbbb:cccc:dddd")) == "2001:db8:1:2::/64");
    CHECK(limit_key(ip("2001:db8:1:3::1")) == "2001:db8:1:3::/64");
}

TEST_CASE("a range holds exactly its addresses") {
    const Network range = parse_network(" 172.16.0.0/12 ").value();
    CHECK(range.contains(ip("172.16.0.0")));
    CHECK(range.contains(ip("172.31.255.255")));
    CHECK_FALSE(range.contains(ip("172.32.0.0")));
    CHECK_FALSE(range.contains(ip("172.15.255.255")));
    CHECK(parse_network("0.0.0.0/0")->contains(ip("198.51.100.1")));
    CHECK_FALSE(parse_network("0.0.0.0/0")->contains(ip("2001:db8::1")));
    CHECK(parse_network("fd00::/8")->contains(ip("fdff::1")));
    CHECK_FALSE(parse_network("192.0.2.1")->contains(ip("192.0.2.0")));
    for (const std::string_view wrong : {"", "proxy", "10.0.0.0/33", "10.0.0.0/", "::/129", "10.0.0.0/-1"}) {
        CHECK_FALSE_MESSAGE(parse_network(wrong).has_value(), std::string{wrong});
    }
}

TEST_CASE("a forwarded address is believed only as far as trusted proxies wrote it") {
    CHECK(client_behind_proxies("192.0.2.1", "198.51.100.1") == "192.0.2.1");
    CHECK(client_behind_proxies("10.0.0.1", "203.0.113.9, 198.51.100.1") == "198.51.100.1");
    CHECK(client_behind_proxies("::1", "203.0.113.9, 198.51.100.1 , 10.0.0.2") == "198.51.100.1");
    CHECK(client_behind_proxies("10.0.0.1", "198.51.100.1:51234") == "198.51.100.1");
    CHECK(client_behind_proxies("10.0.0.1", "[2001:db8::1]:51234") == "2001:db8::/64");
    CHECK(client_behind_proxies("10.0.0.1", "2001:db8::1") == "2001:db8::/64");
    CHECK(client_behind_proxies("10.0.0.1", "198.51.100.1, unknown") == "10.0.0.1");
    CHECK(client_behind_proxies("10.0.0.1", "") == "10.0.0.1");
}

TEST_CASE("a place to listen is read as people type it") {
    const auto place = [](std::string_view text) {
        const auto parsed = parse_host_and_port(text, {"127.0.0.1", 8080});
        return parsed ? to_string(*parsed) : "refused";
    };
    CHECK(place("0.0.0.0:80") == "0.0.0.0:80");
    CHECK(place("9000") == "127.0.0.1:9000");
    CHECK(place(":9000") == "0.0.0.0:9000");
    CHECK(place("localhost") == "localhost:8080");
    CHECK(place("[::]:0") == "[::]:0");
    CHECK(place("::1") == "[::1]:8080");
    CHECK(place("[::1]") == "[::1]:8080");
    for (const std::string_view wrong : {"", "65536", "host:", "host:-1", "host:http", "[]:80", "http://host:80"}) {
        CHECK(place(wrong) == "refused");
    }
}

TEST_CASE("an address regains its place when a connection ends") {
    AddressCounts counts;
    CHECK(counts.try_add("a", 1));
    CHECK_FALSE(counts.try_add("a", 1));
    CHECK(counts.try_add("b", 1));
    counts.remove("a");
    CHECK(counts.try_add("a", 1));
    CHECK_FALSE(counts.try_add("b", 1));
}

} // namespace kalah::server
