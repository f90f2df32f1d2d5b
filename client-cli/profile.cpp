#include "profile.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <openssl/rand.h>

#include <kalah/protocol/text.hpp>

#include "failure.hpp"
#include "system/files.hpp"
#include "system/system.hpp"

namespace kalah::cli {
namespace {

using Json = nlohmann::json;

constexpr int profile_format = 1;
constexpr std::size_t max_profile_mebibytes = 16;
constexpr const char* profile_name = "profile.json";

std::string encode_memory(const Memory& memory) {
    const auto code_text = [](const std::optional<protocol::Code>& code) { return code ? code->text() : ""; };
    Json root{{"format", profile_format},
              {"name", memory.name},
              {"last_server", memory.last_server ? memory.last_server->url() : ""}};
    for (const KnownServer& server : memory.servers) {
        root["servers"].push_back(
            {{"server", server.address.url()}, {"token", server.token}, {"ca_file", server.ca_file}});
    }
    for (const KnownSeat& seat : memory.seats) {
        root["seats"].push_back({{"server", seat.server.url()},
                                 {"room", seat.room.text()},
                                 {"token", seat.token},
                                 {"player", seat.player ? Json(*seat.player) : Json()},
                                 {"invite", code_text(seat.invite)}});
    }
    for (const KnownClass& known : memory.classes) {
        root["classes"].push_back({{"server", known.server.url()},
                                   {"class", known.id},
                                   {"token", known.token},
                                   {"teaches", known.teaches},
                                   {"code", code_text(known.code)},
                                   {"name", known.name}});
    }
    return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Throws if anything is amiss.
Memory decode_memory(Json& root) {
    const auto text = [](const Json& object, const char* key) { return object.at(key).get<std::string>(); };
    const auto server_of = [&](const Json& object) { return Address::parse(text(object, "server")).value(); };
    Memory memory{.name = text(root, "name")};
    if (const auto last = Address::parse(text(root, "last_server"))) {
        memory.last_server = *last;
    }
    for (const Json& server : root["servers"]) {
        memory.servers.push_back({server_of(server), text(server, "token"), text(server, "ca_file")});
    }
    for (const Json& seat : root["seats"]) {
        const Json& player = seat.at("player");
        memory.seats.push_back({server_of(seat), protocol::Code::parse(text(seat, "room")).value(), text(seat, "token"),
                                player.is_null() ? std::nullopt : std::optional{player.get<int>()},
                                protocol::Code::parse(text(seat, "invite"))});
    }
    for (const Json& known : root["classes"]) {
        memory.classes.push_back({server_of(known), text(known, "class"), text(known, "token"),
                                  known.at("teaches").get<bool>(), protocol::Code::parse(text(known, "code")),
                                  text(known, "name")});
    }
    return memory;
}

/// Empty if the file is damaged.
std::optional<Memory> parse_memory(const std::string& bytes, const std::filesystem::path& path) {
    try {
        Json root = Json::parse(bytes);
        if (root.at("format").get<int>() <= profile_format) {
            return decode_memory(root);
        }
    } catch (const std::exception&) {
        return std::nullopt;
    }
    throw Failure{path.string() + " was written by a newer kalah. Upgrade, or point XDG_DATA_HOME elsewhere."};
}

} // namespace

KnownServer& Memory::server(const Address& address) {
    const auto found = std::find_if(servers.begin(), servers.end(),
                                    [&](const KnownServer& known) { return known.address.key() == address.key(); });
    return found != servers.end() ? *found : servers.emplace_back(KnownServer{address, random_token()});
}

void Memory::remember(const KnownSeat& seat) {
    forget(seat);
    seats.insert(seats.begin(), seat);
}

void Memory::forget(const KnownSeat& seat) {
    std::erase_if(seats, [&](const KnownSeat& known) { return known.room == seat.room && known.token == seat.token; });
}

void Memory::remember(const KnownClass& membership) {
    std::erase_if(
        classes, [&](const KnownClass& known) { return known.id == membership.id && known.token == membership.token; });
    classes.insert(classes.begin(), membership);
}

Profile::Profile(std::filesystem::path folder, Warn warn) : folder_{std::move(folder)}, warn_{std::move(warn)} {
    update([](Memory&) {});
}

void Profile::update(const std::function<void(Memory&)>& change) {
    bool applied = false;
    const auto change_file = [&] {
        return reload().and_then([&]() -> Expected<void> {
            const Memory before = memory_;
            change(memory_);
            applied = true;
            return memory_ == before ? Expected<void>{}
                                     : replace_private_file(folder_ / profile_name, encode_memory(memory_));
        });
    };
    if (const auto saved = on_disk_ ? with_folder_locked(folder_, change_file) : Expected<void>{}; !saved) {
        on_disk_ = false;
        std::ignore = applied ? Expected<void>{} : reload(); // A read-only profile still says who this is.
        warn_(protocol::printable(saved.error()) +
              " Nothing new will be remembered, so resume may not find this game.");
    }
    if (!applied) {
        change(memory_);
    }
}

Expected<void> Profile::reload() {
    const std::filesystem::path path = folder_ / profile_name;
    std::error_code error;
    if (!std::filesystem::exists(path, error)) {
        return {};
    }
    return read_file(path, max_profile_mebibytes).and_then([&](const std::string& bytes) -> Expected<void> {
        if (auto memory = parse_memory(bytes, path)) {
            memory_ = std::move(*memory);
            return {};
        }
        const std::string aside = fmt::format("{}.damaged-{}", path.string(), random_token().substr(0, 6));
        std::filesystem::rename(path, aside, error);
        if (error) {
            return failure(path.string() + " is damaged.");
        }
        warn_(protocol::printable(path.string() + " was damaged, so it was moved to " + aside + "."));
        return {};
    });
}

std::string random_token() {
    std::array<unsigned char, 24> bytes{};
    if (RAND_bytes(bytes.data(), static_cast<int>(bytes.size())) != 1) {
        throw Failure{"The system gave no random bytes."};
    }
    std::string token;
    for (const unsigned char byte : bytes) {
        token += fmt::format("{:02x}", byte);
    }
    return token;
}

} // namespace kalah::cli
