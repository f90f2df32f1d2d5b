#include "system/files.hpp"

#include <cerrno>
#include <fstream>
#include <iostream>

#include <fmt/core.h>

namespace kalah::cli {

Expected<std::string> read_file(const std::filesystem::path& path, std::size_t max_mebibytes) {
    std::ifstream file;
    if (path != "-") {
        file.open(path, std::ios::binary);
    }
    std::istream& source = path == "-" ? std::cin : file;
    const std::size_t limit = max_mebibytes << 20U;
    std::string bytes;
    for (std::string block(1U << 16U, '\0'); source && bytes.size() <= limit;) {
        source.read(block.data(), static_cast<std::streamsize>(block.size()));
        bytes.append(block, 0, static_cast<std::size_t>(source.gcount()));
    }
    if (bytes.size() > limit) {
        return failure(fmt::format("{} is too large: the limit is {} MiB.", path.string(), max_mebibytes));
    }
    if (!source.eof()) {
        return failure(fmt::format("Cannot read {}: {}.", path.string(), std::generic_category().message(errno)));
    }
    return bytes;
}

Expected<void> save_file(const std::filesystem::path& path, std::string_view bytes, bool force) {
    std::error_code absent;
    if (!force && std::filesystem::is_regular_file(path, absent)) {
        const auto present = read_file(path, (bytes.size() >> 20U) + 1);
        if (!present || (!present->empty() && *present != bytes)) {
            return failure(path.string() + " already exists. Add --force to replace it, or choose another --output.");
        }
    }
    std::ofstream file{path, std::ios::binary};
    if (!(file << bytes).flush()) {
        return failure(fmt::format("Cannot write {}: {}.", path.string(), std::generic_category().message(errno)));
    }
    return {};
}

} // namespace kalah::cli
