#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace kalah::server {

struct EmbeddedFile {
    std::string_view path;
    std::span<const unsigned char> content;
};

/// Defined in the source file that embed_web.cmake writes.
[[nodiscard]] std::vector<EmbeddedFile> embedded_files();

} // namespace kalah::server
