#include "profile.hpp"

#include <fmt/ranges.h>
#include <openssl/rand.h>

namespace kalah::cli {
namespace {

constexpr std::size_t max_profile_mebibytes = 16;

} // namespace

KnownServer& Memory::server(const Address& address) {
    const auto found = std::ranges::find(servers, address.key(), [](const auto& known) { return known.address.key(); });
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
    std::erase_if(classes, [&](const auto& old) { return old.id == membership.id && old.token == membership.token; });
    classes.insert(classes.begin(), membership);
}

Profile::Profile(const std::filesystem::path& folder, Warn warn)
    : file_{folder / "profile.json"}, warn_{std::move(warn)} {
    update([](Memory&) {});
}

void Profile::update(const std::function<void(Memory&)>& change) {
    std::shared_ptr<std::FILE> lock;
    if (on_disk_) {
        use_disk([&] { lock = lock_folder(file_.parent_path()); });
        use_disk([&] { reload(); }); // A read-only profile cannot be locked, but still says who this is.
    }
    const Memory before = memory_;
    change(memory_);
    if (on_disk_ && memory_ != before) {
        use_disk([&] { replace_private_file(file_, encode_profile(memory_)); });
    }
}

void Profile::use_disk(const std::function<void()>& step) {
    try {
        step();
    } catch (const FileFailure& trouble) {
        if (std::exchange(on_disk_, false)) {
            warn_(fmt::format("{} Nothing new will be remembered, so resume may not find this game.", trouble.what()));
        }
    }
}

void Profile::reload() {
    std::error_code error;
    if (!std::filesystem::exists(file_, error)) {
        return;
    }
    const std::string bytes = read_file(file_, max_profile_mebibytes);
    try {
        if (auto stored = decode_profile(bytes)) {
            memory_ = std::move(*stored);
            return;
        }
    } catch (const std::exception&) {
        const std::string aside = file_.string() + ".damaged-" + random_token().substr(0, 6);
        std::filesystem::rename(file_, aside, error);
        return error ? throw FileFailure{file_.string() + " is damaged."}
                     : warn_(file_.string() + " was damaged, so it was moved to " + aside + ".");
    }
    throw Failure{file_.string() + " was written by a newer kalah. Upgrade, or point XDG_DATA_HOME elsewhere."};
}

std::string random_token() {
    std::array<unsigned char, 24> bytes{};
    if (RAND_bytes(bytes.data(), static_cast<int>(bytes.size())) != 1) {
        throw Failure{"The system gave no random bytes."};
    }
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

} // namespace kalah::cli
