#pragma once

#include <kalah/client/address.hpp>

#include "system/system.hpp"

namespace kalah::cli {

using client::Address;

/// Each server has its own token, so that none can act for this person on another.
struct KnownServer {
    Address address;
    std::string token;
    std::string ca_file;
    bool operator==(const KnownServer&) const = default;
};

/// An unfinished game. Its token is not the server's usual one if the seat was taken under a fresh identity.
struct KnownSeat {
    Address server;
    protocol::Code room;
    std::string token;
    std::optional<int> player;            ///< A host who only watches has none.
    std::optional<protocol::Code> invite; ///< Only the host has it.
    bool operator==(const KnownSeat&) const = default;
};

struct KnownClass {
    Address server;
    std::string id;
    std::string token;
    bool teaches = false;
    std::optional<protocol::Code> code;
    std::string name; ///< The name that a pupil asked for.
    bool operator==(const KnownClass&) const = default;
};

/// Everything that the client keeps between runs. The lists are newest first.
struct Memory {
    std::string name;
    std::optional<Address> last_server;
    std::vector<KnownServer> servers;
    std::vector<KnownSeat> seats;
    std::vector<KnownClass> classes;

    /// Adds the server, with a new token, if it is unknown.
    KnownServer& server(const Address& address);
    void remember(const KnownSeat& seat);
    void forget(const KnownSeat& seat);
    void remember(const KnownClass& membership);
    bool operator==(const Memory&) const = default;
};

[[nodiscard]] std::string encode_profile(const Memory& memory);
/// Gives nothing for a newer format, and throws if the text is damaged.
[[nodiscard]] std::optional<Memory> decode_profile(std::string_view text);

/// The `Memory` on disk, which any number of processes may share.
class Profile {
public:
    using Warn = std::function<void(const std::string&)>;

    /// A file in a newer format is a `Failure`. Other trouble gets one warning, and play goes on without the file.
    Profile(const std::filesystem::path& folder, Warn warn);

    [[nodiscard]] const Memory& memory() const { return memory_; }
    /// Applies the change to what is on disk now, so that another process's changes are kept.
    void update(const std::function<void(Memory&)>& change);

private:
    void reload();
    void use_disk(const std::function<void()>& step);

    std::filesystem::path file_;
    Warn warn_;
    Memory memory_;
    bool on_disk_ = true;
};

/// Gives 192 random bits, as text.
[[nodiscard]] std::string random_token();

} // namespace kalah::cli
