#include "online/visit.hpp"
#include "samples.hpp"
#include "typed.hpp"

namespace kalah::input_test {
using namespace cli;
using samples::mentions;

std::string url_of(std::string_view typed) {
    const auto address = Address::parse(typed);
    return address ? address->url() : "refused";
}

TEST_CASE("a server is named by host and port, or by any of its URLs") {
    CHECK(url_of("localhost:9000") == "http://localhost:9000");
    CHECK(url_of(":9000") == "http://127.0.0.1:9000");
    CHECK(url_of("192.168.1.5") == "http://192.168.1.5:8080");
    CHECK(url_of("Kalah.Example.org") == "https://kalah.example.org");
    CHECK(url_of("10.0.0.5.example.org:81") == "http://10.0.0.5.example.org:81");
    CHECK(url_of("example.org:443") == "https://example.org");
    CHECK(url_of(" ws://example.org:81/ws ") == "http://example.org:81");
    CHECK(url_of("WSS://example.org/games/ws") == "https://example.org/games");
    CHECK(url_of("https://example.org/games//") == "https://example.org/games");
    CHECK(url_of("https://example.org/games/ws/index.html") == "https://example.org/games");
    CHECK(url_of("http://[::1]:8080/?x=1#/join/A") == "http://[::1]:8080");
    for (const std::string_view typed : {"", "ftp://a", "a:0", "a:65536", "a:b", "a:8o80", "http://a:80x/ws", "[::1]x",
                                         "a b:1", "u@a:1", "a:1/x\r\ny", "[::1"}) {
        CAPTURE(typed);
        CHECK(url_of(typed) == "refused");
    }
}

TEST_CASE("only this computer's own names count as loopback") {
    CHECK(Address::parse("localhost:1").value().key() == Address::parse("127.0.0.1:1").value().key());
    CHECK(Address::parse("[::1]:1").value().is_loopback());
    CHECK_FALSE(Address::parse("127.example.org").value().is_loopback());
}

TEST_CASE("links are shared under the address that others can best reach") {
    const auto shared = [](std::string_view in_use, const std::vector<std::string>& offered) {
        return address_to_share(Address::parse(in_use).value(), offered).url();
    };
    CHECK(shared("localhost:80", {"http://192.168.1.5", "http://10.0.0.5"}) == "http://192.168.1.5");
    CHECK(shared("example.org:80", {"http://172.17.0.2:8080"}) == "http://example.org");
    CHECK(shared("192.168.1.5:80", {"https://example.org"}) == "https://example.org");
    CHECK(shared("localhost:80", {"nonsense here"}) == "http://localhost");
    CHECK(shared("localhost:80", {}) == "http://localhost");
}

TEST_CASE("a code is found in whatever it was pasted with") {
    for (const std::string_view typed :
         {"k7m2 qx9p", "K7M2QX9P-12", "<https://example.org/#/join/K7M2-QX9P>.", "example.org/#/join/K7M2-QX9P/",
          "https://example.org/?from=chat#/watch/K7M2-QX9P?x=1", "https://example.org/%23/join/K7M2-QX9P",
          "https://example.org/#/join/K7M2%20QX9P", "https://example.org/?url=mail#/join/K7M2-QX9P",
          "https://filter.test/?url=https://example.org/#/join/K7M2-QX9P&x=1",
          "https://filter.test/?a=1&u=https%3A%2F%2Fexample.org%2F%23%2Fjoin%2FK7M2-QX9P"}) {
        CAPTURE(typed);
        const SharedLink link = SharedLink::parse(typed).value();
        CHECK(link.code().value().text() == "K7M2-QX9P");
        CHECK((link.server ? link.server->url() : "") == (mentions(typed, "example.org") ? "https://example.org" : ""));
    }
    CHECK(SharedLink::parse("http://a:1/#/seat/K7M2-QX9P/s_-").value() ==
          SharedLink{Address{.host = "a", .port = 1}, "seat", "K7M2-QX9P", "s_-"});
    CHECK(SharedLink{.name = "k7m2-qx9p-3"}.game() == "K7M2QX9P-3");
    CHECK(SharedLink{.name = "K7M2-2345"}.game() == std::nullopt);
    CHECK(mentions(SharedLink::parse("https://example.org/").error(), "no code"));
}

TEST_CASE("a clock is minutes plus seconds") {
    CHECK(parse_clock("5+3") == make_time_control(300, 3));
    CHECK(parse_clock("10") == make_time_control(600, 0));
    CHECK(parse_clock("0.5 + 2") == make_time_control(30, 2));
    CHECK(parse_clock("0,25|1") == make_time_control(15, 1));
    CHECK(parse_clock("1:30+0") == make_time_control(90, 0));
    for (const std::string_view typed :
         {"", "+3", "5+", "0+3", "-1+0", "181+0", "5+181", "5+1.5", "1:60", "9999999999"}) {
        CAPTURE(typed);
        CHECK_FALSE(parse_clock(typed));
    }
}

TEST_CASE("typed commands ignore case and spacing") {
    CHECK(parse_typed(" 3 ") == Typed{.action = Move{3}});
    CHECK(parse_typed("Pit 3.") == Typed{.action = Move{3}});
    CHECK(parse_typed("３") == Typed{.action = Move{3}});
    CHECK(parse_typed("10B") == Typed{.action = Move{10, Way::back}});
    CHECK(parse_typed("5 forward") == Typed{.action = Move{5, Way::forward}});
    CHECK(parse_typed("SWAP") == Typed{.action = Swap{}});
    CHECK(parse_typed("take back") == Typed{Verb::takeback});
    CHECK(parse_typed("moves") == Typed{Verb::moves});
    CHECK(parse_typed("Reinvite North") == Typed{.verb = Verb::reinvite, .seat = Seat::north});
    CHECK(parse_typed("Y") == Typed{Verb::yes});
    CHECK(parse_typed("say Good move!") == Typed{.verb = Verb::say, .phrase = protocol::Phrase::good_move});
    CHECK(parse_typed("thank you") == Typed{.verb = Verb::say, .phrase = protocol::Phrase::thanks});
}

TEST_CASE("a typo gets advice, and is never acted on") {
    CHECK(mentions(parse_typed("resing").error(), "Did you mean resign?"));
    CHECK(mentions(parse_typed("1 2").error(), "one pit number"));
    CHECK(mentions(parse_typed("3-6").error(), "one pit number"));
    CHECK(mentions(parse_typed("say anything").error(), "good luck"));
    CHECK(parse_typed("\x1B[2J").error().starts_with("\"\uFFFD[2J\" is not"));
}

TEST_CASE("the line editor erases whole characters and words, and ignores other keys") {
    const auto edited = [](std::string_view keys) {
        LineEditor editor;
        for (const char key : keys) {
            editor.press(key);
        }
        return editor.take();
    };
    CHECK(edited("aé李\x7F\x7F") == "a");
    CHECK(edited("say good \x17hello") == "say hello");
    CHECK(edited("draw\x15\x7F"
                 "3") == "3");
    CHECK(edited("1\x1B[A\x1BOP\x1B[3;5~\x01"
                 "2\x1B"
                 "3") == "123");
}

} // namespace kalah::input_test
