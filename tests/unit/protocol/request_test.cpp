#include <kalah/protocol/request.hpp>

#include "unit/checks.hpp"

namespace kalah::protocol {

namespace {

/// "CODE: message", or "accepted".
doctest::String verdict_on(std::string_view frame) {
    const auto request = decode_request(frame).request;
    return request ? "accepted" : (std::string{name_of(request.error().code)} + ": " + request.error().message).c_str();
}

template <class R>
R decoded(std::string_view frame) {
    return std::get<R>(decode_request(frame).request.value());
}

std::string move_with(const std::string& fields) { return R"({"type":"move","room":"K7M2-QX9P",)" + fields + "}"; }

std::string ping_nested(std::size_t depth) {
    return R"({"type":"ping","x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
}

constexpr const char* not_json = "bad_request: A message must be one valid JSON object.";

} // namespace

TEST_CASE("a request's fields are read, unknown ones ignored, and null means absent") {
    const auto move = decoded<request::Move>(move_with(R"("step":4294967298,"pit":3,"way":null,"mood":{"a":[1]})"));
    CHECK(move.room.text() == "K7M2-QX9P");
    CHECK(move.step == 4294967298);
    CHECK(move.pit == 3);
    CHECK_FALSE(move.way);
}

TEST_CASE("a field is found only in its own object, by its unescaped name, and the last of two counts") {
    const auto pit_in = [](const std::string& more) { return decoded<request::Move>(move_with(more)).pit; };
    CHECK(pit_in(R"("a":{"pit":1,"b":[{"pit":2},[]]},"step":0,"pit":3,"c":{"pit":4},"d":{})") == 3);
    CHECK(pit_in(R"("step":0,"p\u0069t":5)") == 5);
    CHECK(pit_in(R"("step":0,"pit":1,"pit":6)") == 6);
    CHECK(verdict_on(move_with(R"("step":0,"pit":1,"pit":null)")) == "bad_request: \"pit\" is missing.");
}

TEST_CASE("an integer is never made from another type or cut down to size") {
    for (const std::string pit : {"2.9", "2.0", "2e0", "true", "\"2\"", "[2]", "4294967298", "-4294967294",
                                  "18446744073709551615", "18446744073709551618"}) {
        CAPTURE(pit);
        CHECK(verdict_on(move_with(R"("step":0,"pit":)" + pit)) == doctest::Contains("bad_request: \"pit\""));
    }
    for (const std::string step : {"-1", "9223372036854775808"}) {
        CHECK(verdict_on(move_with(R"("pit":1,"step":)" + step)) == doctest::Contains("bad_request: \"step\""));
    }
    CHECK(verdict_on(move_with(R"("step":0,"pit":1e999)")) == not_json);
    CHECK(verdict_on(R"({"type":"create","listed":1})") == doctest::Contains("true or false"));
}

TEST_CASE("a missing field is named") {
    CHECK(verdict_on("{}") == "bad_request: \"type\" is missing.");
    CHECK(verdict_on(move_with(R"("step":0)")) == "bad_request: \"pit\" is missing.");
    CHECK(verdict_on(R"({"type":"create","clock":{}})") == "bad_request: \"initial\" is missing.");
}

TEST_CASE("only one whole JSON object is a message") {
    for (const std::string frame : {"", "ping", "null", "[]", "7", R"({"type":"ping")", R"({"type":"ping"}{})"}) {
        CHECK(verdict_on(frame) == not_json);
    }
    CHECK(verdict_on(std::string{R"({"type":"ping"})"} + '\0' + "junk") == not_json);
}

TEST_CASE("invalid UTF-8 is refused, and never quoted back") {
    for (const std::string text : {"\xFF", "\xC0\xAF", "\xED\xA0\x80", "\\ud800"}) {
        CHECK(verdict_on(R"({"type":")" + text + R"("})") == not_json);
    }
}

TEST_CASE("a quoted type is short, whole and harmless") {
    CHECK(verdict_on(R"({"type":"\u001b[2J"})") == doctest::Contains("\"\uFFFD[2J\""));
    const std::string start(31, 'x');
    CHECK(verdict_on(R"({"type":")" + start + R"(李明"})") == doctest::Contains((start + "李\"").c_str()));
}

TEST_CASE("depth and size are bounded") {
    CHECK(verdict_on(ping_nested(16)) == "accepted");
    CHECK(verdict_on(ping_nested(17)) == doctest::Contains("16 deep"));
    CHECK(verdict_on(ping_nested(2000)) == doctest::Contains("16 deep"));
    std::string padded = R"({"type":"ping"})";
    padded.resize(4096, ' ');
    CHECK(verdict_on(padded) == "accepted");
    CHECK(verdict_on(padded + ' ') == doctest::Contains("4096 bytes"));
}

TEST_CASE("an id is an integer or a short string, and is known even for a bad request") {
    CHECK(decode_request(R"({"type":"dance","id":-7})").id == RequestId{-7});
    CHECK(decode_request(R"({"id":")" + std::string(64, 'a') + R"("})").id == RequestId{std::string(64, 'a')});
    for (const std::string& id : std::vector<std::string>{"1.5", "true", "[]", '"' + std::string(65, 'a') + '"'}) {
        CHECK(verdict_on(R"({"type":"ping","id":)" + id + "}") == doctest::Contains("bad_request: \"id\""));
    }
}

TEST_CASE("an unknown rule is refused, though an unknown field is not") {
    CHECK(verdict_on(R"({"type":"create","relay":true})") == "accepted");
    CHECK(verdict_on(R"({"type":"create","rules":{"relay":true}})") == doctest::Contains("no rule \"relay\""));
    CHECK(verdict_on(R"({"type":"create","rules":[]})") == doctest::Contains("must be an object"));
    CHECK(verdict_on(R"({"type":"create","rules":{"capture":"all"}})") == doctest::Contains("standard, empty or none"));
}

TEST_CASE("text that is no code is not found, unless the request is malformed too") {
    CHECK(verdict_on(R"({"type":"join","code":"hello"})") == doctest::Contains("not_found"));
    CHECK(verdict_on(R"({"type":"join","code":7})") == doctest::Contains("bad_request"));
    CHECK(verdict_on(R"({"type":"move","room":"hello"})") == doctest::Contains("bad_request"));
}

TEST_CASE("a round's clock may be the class's, another, or none") {
    const auto clock_in = [](const std::string& value) {
        return decoded<request::ClassPair>(R"({"type":"class_pair","class":"c","clock":)" + value + "}").clock;
    };
    CHECK_FALSE(clock_in("null").has_value());
    CHECK_FALSE(clock_in("false").value().has_value());
    CHECK(clock_in(R"({"initial":60,"increment":2})").value().value().increment.count() == 2);
}

TEST_CASE("names come out cleaned") {
    CHECK(decoded<request::Hello>(R"({"type":"hello","protocol":1,"name":" Ma\u0301te\u0301 "})").name == "Máté");
    CHECK(verdict_on(R"({"type":"class_create","title":" "})") == "bad_request: A title cannot be blank.");
}

} // namespace kalah::protocol
