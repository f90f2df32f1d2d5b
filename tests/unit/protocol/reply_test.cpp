#include <nlohmann/json.hpp>

#include <kalah/protocol/reply.hpp>

#include "unit/checks.hpp"

namespace kalah::protocol {

TEST_CASE("any text in a reply reads back as it was") {
    std::string text = "é李🐸\u2028";
    for (int c = 0; c < 128; ++c) {
        text += std::string(9, static_cast<char>(c));
    }
    const auto error = nlohmann::json::parse(encode_reply(Error{ErrorCode::stale, text}, "\"\\\n"));
    CHECK(error == nlohmann::json{{"type", "error"}, {"code", "stale"}, {"message", text}, {"id", "\"\\\n"}});
}

TEST_CASE("an id keeps its type and all its digits") {
    CHECK(encode_reply(reply::Pong{}) == R"({"type":"pong"})");
    CHECK(encode_reply(reply::Ok{}, "7") == R"({"type":"ok","id":"7"})");
    CHECK(encode_reply(reply::Ok{}, std::numeric_limits<std::int64_t>::min()) ==
          R"({"type":"ok","id":-9223372036854775808})");
}

TEST_CASE("a state is written as the protocol page shows it") {
    const Match match = test::must(Match::replay({}, "3"));
    const State state{.room = Code::parse("K7M2QX9P").value(),
                      .seq = 3,
                      .step = 1,
                      .game = "K7M2QX9P-1",
                      .status = Status::playing,
                      .players = {PlayerView{1, "Ada", true}, PlayerView{2, "Kofi", true}},
                      .board = match.game(),
                      .last = match.last(),
                      .moves = match.moves_text(),
                      .can_abort = true};
    CHECK(nlohmann::json::parse(encode_state(state)) == nlohmann::json::parse(R"(
        {"type": "state", "room": "K7M2-QX9P", "seq": 3, "step": 1, "game": "K7M2QX9P-1", "status": "playing",
         "rules": {"game": "kalah", "pits": 6, "stones": 4, "capture": "standard", "leftovers": "owner", "pie": false},
         "players": {"south": {"id": 1, "name": "Ada", "connected": true},
                     "north": {"id": 2, "name": "Kofi", "connected": true}},
         "board": {"south": {"pits": [4,4,0,5,5,5], "store": 1}, "north": {"pits": [4,4,4,4,4,4], "store": 0}},
         "turn": "south", "legal": [1,2,4,5,6], "can_swap": false,
         "last": {"seat": "south", "pit": 3, "extra_turn": true, "captured": 0, "path": ["s4","s5","s6","s"]},
         "moves": "3", "can_abort": true, "clock": null, "offer": null, "spectators": 0, "result": null})"));
}

} // namespace kalah::protocol
