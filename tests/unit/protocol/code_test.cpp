#include <random>
#include <set>

#include <kalah/protocol/code.hpp>

#include "unit/checks.hpp"

namespace kalah::protocol {

namespace {

std::string read_code(std::string_view typed) {
    const auto code = Code::parse(typed);
    return code ? code->text() : "no code";
}

} // namespace

TEST_CASE("a code may be typed in any case, with any spaces and dashes") {
    for (const std::string typed :
         {"K7M2-QX9P", "K7MZ-QX9P", "K7M2QX9P", "k7m2-qx9p", " K7 M2 QX 9P\r\n", "K7M2\u2013QX9P", "K7M2\u2014QX9P",
          "K7M2\u2011QX9P", "K7M2\u2212QX9P", "K7M2\u00A0QX9P", "\uFEFFK7M2\u200BQX9P"}) {
        CAPTURE(typed);
        CHECK(read_code(typed) == "K7M2-QX9P");
    }
}

TEST_CASE("a code may come from any keyboard, or with a sentence's punctuation") {
    for (const std::string typed : {"Ｋ７Ｍ２－ＱＸ９Ｐ", "K7M2ーQX9P", "K7M2ｰQX9P", "K٧M٢-QX٩P", "K۷M۲ـQX۹P",
                                    "K७M२-QX९P", "𝐊𝟕𝐌𝟐-𝐐𝐗𝟿𝐏", "K7M2-QX9P.", "(K7M2-QX9P)!", "「K7M2-QX9P」。",
                                    "*K7M2-QX9P*", "<K7M2-QX9P>", "“K7M2-QX9P”", "K7M2\u00AD\u200EQX9P"}) {
        CAPTURE(typed);
        CHECK(read_code(typed) == "K7M2-QX9P");
    }
}

TEST_CASE("letters that look like digits are read as them") { CHECK(read_code("BGSZ-bgsz") == "8652-8652"); }

TEST_CASE("anything else is not a code") {
    for (const std::string typed : {"", "--------", "K7M2-QX9", "K7M2-QX9PP", "K7M2-QX9O", "K7M2-QX91", "K7M2_QX9P",
                                    "K7M2-QX9P\xFF", "K7M2-QX9\u0150"}) {
        CAPTURE(typed);
        CHECK(read_code(typed) == "no code");
    }
    CHECK(read_code({"K7M2\0QX9P", 9}) == "no code");
}

TEST_CASE("drawn codes differ, and use every symbol in every place") {
    std::mt19937_64 random{1};
    std::set<Code> codes;
    std::set<std::pair<std::size_t, char>> placed;
    for (int i = 0; i < 2000; ++i) {
        const Code code = Code::draw(std::ref(random));
        codes.insert(code);
        for (std::size_t at = 0; at < Code::length; ++at) {
            placed.emplace(at, code.symbols()[at]);
        }
    }
    CHECK(codes.size() == 2000);
    CHECK(placed.size() == Code::length * Code::alphabet.size());
}

TEST_CASE("a rude code is drawn again") {
    const auto bits_for = [](std::string_view symbols) {
        std::uint64_t bits = 0;
        for (const char symbol : std::string{symbols.rbegin(), symbols.rend()}) {
            bits = bits * Code::alphabet.size() + Code::alphabet.find(symbol);
        }
        return bits;
    };
    const std::array draws{"FCK2QX9P", "K7MWTF9P", "K7M2QKKK", "K7M2QX9P"};
    std::size_t next = 0;
    CHECK(Code::draw([&] { return bits_for(draws.at(next++)); }).text() == "K7M2-QX9P");
}

} // namespace kalah::protocol
