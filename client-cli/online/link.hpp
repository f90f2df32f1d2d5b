#pragma once

#include <optional>
#include <string>
#include <vector>

#include <kalah/protocol/code.hpp>

#include "net/address.hpp"

namespace kalah::cli {

/// A link such as https://example.org/#/seat/ROOM/SECRET, or just a code.
struct SharedLink {
    std::optional<Address> server;
    std::string kind; ///< "join", "watch", "seat", "class" and so on. Empty for a bare code.
    std::string name; ///< The code, or a class's id.
    std::string secret;

    /// Ignores the brackets and punctuation that come along when a link is copied out of a message.
    [[nodiscard]] static Expected<SharedLink> parse(std::string_view typed);
    /// A game's name counts as the code of its room.
    [[nodiscard]] Expected<protocol::Code> code() const;
    /// "K7M2QX9P-1", if this names a game, however that was typed.
    [[nodiscard]] std::optional<std::string> game() const;

    bool operator==(const SharedLink&) const = default;
};

/// The address to give other people: the best that the server offers, unless the one in use is at least as good.
[[nodiscard]] Address address_to_share(const Address& in_use, const std::vector<std::string>& offered);

/// How someone opens `route` in a browser, and the `command` that does the same, as two indented lines.
[[nodiscard]] std::string ways_in(const Address& server, std::string_view route, std::string_view command,
                                  const protocol::Code& code);
/// A paragraph for a loopback address; otherwise empty.
[[nodiscard]] std::string loopback_warning(const Address& server);

} // namespace kalah::cli
