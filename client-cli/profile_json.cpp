#include <nlohmann/json.hpp>

#include "json_number.hpp"
#include "profile.hpp"

namespace kalah::cli {
namespace {

using Json = nlohmann::json;
using protocol::Code;

constexpr int profile_format = 1;

Memory decode_memory(Json& root) {
    const auto text = [](const Json& object, const char* key) { return object.at(key).get<std::string>(); };
    const auto server_of = [&](const Json& object) { return Address::parse(text(object, "server")); };
    Memory memory{.name = text(root, "name")};
    if (const auto last = Address::parse(text(root, "last_server"))) {
        memory.last_server = *last;
    }
    for (const Json& known : root["servers"]) {
        // Every address that was ever typed is here, and release 1 took some that are no URL.
        if (const auto server = server_of(known)) {
            memory.servers.push_back({*server, text(known, "token"), text(known, "ca_file")});
        }
    }
    for (const Json& seat : root["seats"]) {
        const auto player = seat.at("player").is_null() ? std::nullopt : std::optional{int_in(seat.at("player"))};
        memory.seats.push_back({server_of(seat).value(), Code::parse(text(seat, "room")).value(), text(seat, "token"),
                                player, Code::parse(text(seat, "invite"))});
    }
    for (const Json& known : root["classes"]) {
        memory.classes.push_back({server_of(known).value(), text(known, "class"), text(known, "token"),
                                  known.at("teaches").get<bool>(), Code::parse(text(known, "code")),
                                  text(known, "name")});
    }
    return memory;
}

} // namespace

std::string encode_profile(const Memory& memory) {
    Json root{{"format", profile_format},
              {"name", memory.name},
              {"last_server", memory.last_server ? memory.last_server->url() : ""}};
    for (const auto& [server, token, ca_file] : memory.servers) {
        root["servers"].push_back({{"server", server.url()}, {"token", token}, {"ca_file", ca_file}});
    }
    for (const auto& [server, room, token, player, invite] : memory.seats) {
        root["seats"].push_back({{"server", server.url()},
                                 {"room", room.text()},
                                 {"token", token},
                                 {"player", player ? Json(*player) : Json()},
                                 {"invite", invite ? invite->text() : ""}});
    }
    for (const auto& [server, id, token, teaches, code, name] : memory.classes) {
        root["classes"].push_back({{"server", server.url()},
                                   {"class", id},
                                   {"token", token},
                                   {"teaches", teaches},
                                   {"code", code ? code->text() : ""},
                                   {"name", name}});
    }
    return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::optional<Memory> decode_profile(std::string_view text) {
    Json root = Json::parse(text);
    return int_in(root.at("format")) <= profile_format ? std::optional{decode_memory(root)} : std::nullopt;
}

} // namespace kalah::cli
