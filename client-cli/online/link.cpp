#include "online/link.hpp"

#include <fmt/core.h>

#include "words.hpp"

namespace kalah::cli {

Expected<SharedLink> SharedLink::parse(std::string_view typed) {
    std::string text{trimmed(typed, " \t\r\n<>()\"'`.,;!")};
    if (const std::size_t escaped = text.find("/%23/"); escaped != std::string::npos) {
        text.replace(escaped + 1, 3, "#");
    }
    const std::size_t hash = text.find('#');
    if (hash == std::string::npos && text.find('/') == std::string::npos) {
        return SharedLink{.name = text};
    }
    std::vector<std::string> parts;
    if (hash != std::string::npos) {
        parts = split(trimmed(std::string_view{text}.substr(hash + 1, text.find('?', hash) - hash - 1), "/"), '/');
    }
    if (parts.size() < 2) {
        return failure("That link has no code in it. It should end like /#/join/K7M2-QX9P.");
    }
    SharedLink link{.kind = lowered(parts[0]), .name = parts[1], .secret = parts.size() > 2 ? parts[2] : ""};
    if (const std::string_view page = trimmed(std::string_view{text}.substr(0, hash), "/"); !page.empty()) {
        const auto server = Address::parse(page);
        if (!server) {
            return failure(server.error());
        }
        link.server = *server;
    }
    return link;
}

std::optional<std::string> SharedLink::game() const {
    const std::size_t dash = name.rfind('-');
    const auto room = protocol::Code::parse(name.substr(0, dash));
    const auto number = dash == std::string::npos ? std::nullopt : whole_number(name.substr(dash + 1));
    return room && number ? std::optional{fmt::format("{}-{}", room->symbols(), *number)} : std::nullopt;
}

Expected<protocol::Code> SharedLink::code() const {
    if (const auto parsed = protocol::Code::parse(game() ? name.substr(0, name.rfind('-')) : name)) {
        return *parsed;
    }
    return failure(fmt::format("\"{}\" is not a code. A code is eight letters and digits, such as K7M2-QX9P.", name));
}

Address address_to_share(const Address& in_use, const std::vector<std::string>& offered) {
    const auto best = Address::parse(offered.empty() ? "" : offered.front());
    // Behind a router or in a container, a server's own plain addresses may be ones that nobody else can reach.
    return best && (in_use.is_loopback() || (best->tls && !in_use.tls)) ? *best : in_use;
}

std::string ways_in(const Address& server, std::string_view route, std::string_view command,
                    const protocol::Code& code) {
    return fmt::format("  {0}/#/{1}/{3}\n  or: kalah {2} {3} --server {0}", server.url(), route, command, code.text());
}

std::string loopback_warning(const Address& server) {
    if (!server.is_loopback()) {
        return "";
    }
    return fmt::format("\nThis address works on this computer only. To let others in, start the server\n"
                       "with --share (anywhere) or --listen 0.0.0.0:{} (your own network).",
                       server.port);
}

} // namespace kalah::cli
