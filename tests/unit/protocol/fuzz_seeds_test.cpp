#include <set>

#include <nlohmann/json.hpp>

#include <kalah/protocol/incoming.hpp>

#include "fuzz/seeds.hpp"

namespace kalah::protocol {

TEST_CASE("every type of request is written as it was read, with every field") {
    std::set<std::size_t> types;
    for (const std::string& frame : fuzz::seeds_of("request")) {
        const auto [id, request] = decode_request(frame);
        REQUIRE_MESSAGE(request, frame);
        CHECK(nlohmann::json::parse(encode_request(*request, id)) == nlohmann::json::parse(frame));
        types.insert(request->index());
    }
    CHECK(types.size() == std::variant_size_v<Request>);
}

TEST_CASE("the fuzzer starts from every type of reply, and from each role's view of a class") {
    std::set<std::size_t> types;
    std::set<std::size_t> roles;
    for (const std::string& frame : fuzz::seeds_of("reply")) {
        if (const auto view = decode_view(frame)) {
            roles.insert(view->details.index());
        } else if (const auto message = decode_server_message(frame);
                   message && std::holds_alternative<Reply>(message->body)) {
            types.insert(std::get<Reply>(message->body).index());
        }
    }
    CHECK(types.size() == std::variant_size_v<Reply>);
    CHECK(roles.size() == names_of<Role>.size());
}

TEST_CASE("the fuzz targets hold for their seeds, whole or cut short") { fuzz::check_seeds(fuzz::protocol_targets); }

} // namespace kalah::protocol
