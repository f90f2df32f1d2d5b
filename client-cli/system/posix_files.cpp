#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system/system.hpp"

namespace kalah::cli {
namespace {

class Descriptor {
public:
    Descriptor(const std::filesystem::path& path, int flags)
        : number_{open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR)} {}
    ~Descriptor() {
        if (number_ >= 0) {
            close(number_);
        }
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

tl::unexpected<std::string> fault_at(const std::filesystem::path& path) {
    const int cause = errno;
    return failure(path.string() + ": " + std::generic_category().message(cause) + ".");
}

bool write_durably(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return fsync(file) == 0;
}

} // namespace

std::filesystem::path data_directory() {
    const std::filesystem::path chosen = environment("XDG_DATA_HOME").value_or("");
    const std::filesystem::path home = environment("HOME").value_or(".");
    // The XDG specification has a relative path ignored.
    return (chosen.is_absolute() ? chosen : home / ".local" / "share") / "kalah";
}

Expected<void> with_folder_locked(const std::filesystem::path& folder, const std::function<Expected<void>()>& action) {
    std::error_code reported_below;
    std::filesystem::create_directories(folder.parent_path(), reported_below);
    if (mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
        return fault_at(folder);
    }
    const Descriptor lock{folder / "lock", O_RDWR | O_CREAT};
    if (lock.number() < 0 || flock(lock.number(), LOCK_EX) != 0) {
        return fault_at(folder);
    }
    return action();
}

Expected<void> replace_private_file(const std::filesystem::path& path, std::string_view bytes) {
    const std::filesystem::path draft = path.string() + ".new";
    unlink(draft.c_str());
    const Descriptor file{draft, O_WRONLY | O_CREAT | O_EXCL};
    if (file.number() < 0 || !write_durably(file.number(), bytes) || rename(draft.c_str(), path.c_str()) != 0) {
        return fault_at(path);
    }
    return {};
}

} // namespace kalah::cli
