#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kalah::cli {

/// The values are ANSI attributes.
enum class Ink : std::uint8_t { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

struct Style {
    bool colour = false;
    bool unicode = false;

    /// What suits standard output, going by the terminal, the locale and NO_COLOR.
    [[nodiscard]] static Style detect();
    [[nodiscard]] std::string paint(Ink ink, std::string_view text) const;
};

} // namespace kalah::cli
