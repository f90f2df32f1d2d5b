#include <doctest/doctest.h>

#include "net/backlog.hpp"
#include "net/frames.hpp"

namespace kalah::server {

TEST_CASE("a backlog keeps every reply, and each topic's newest update where that arrived") {
    const auto frame = [](const char* text) { return std::make_shared<const std::string>(text); };
    Backlog backlog;
    backlog.add_update(0, frame("a1 "));
    backlog.add_reply(frame("ok "));
    backlog.add_update(1, frame("b1 "));
    backlog.add_reply(frame("ok "));
    backlog.add_update(0, frame("a2 "));
    std::string sent;
    while (!backlog.empty()) {
        sent += *backlog.take();
    }
    CHECK(sent == "ok b1 ok a2 ");
}

TEST_CASE("a frame's length takes its shortest form") {
    const auto header_for = [](std::size_t length) {
        std::string output;
        append_frame(output, Opcode::text, std::string(length, 'x'));
        return output.substr(0, output.size() - length);
    };
    CHECK(header_for(0) == std::string{'\x81', 0});
    CHECK(header_for(125) == std::string{'\x81', 125});
    CHECK(header_for(126) == std::string{'\x81', 126, 0, 126});
    CHECK(header_for(65'535) == std::string{'\x81', 126, '\xFF', '\xFF'});
    CHECK(header_for(65'536) == std::string{'\x81', 127, 0, 0, 0, 0, 0, 1, 0, 0});
}

} // namespace kalah::server
