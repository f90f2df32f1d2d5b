#include "display/style.hpp"

#include <fmt/core.h>

#include "system/system.hpp"
#include "words.hpp"

namespace kalah::cli {

Style Style::detect() {
    const std::string locale =
        lowered(environment("LC_ALL").value_or(environment("LC_CTYPE").value_or(environment("LANG").value_or(""))));
    return {.colour = output_takes_escapes() && !environment("NO_COLOR"),
            .unicode = locale.find("utf-8") != std::string::npos || locale.find("utf8") != std::string::npos};
}

std::string Style::paint(Ink ink, std::string_view text) const {
    return colour ? fmt::format("\x1B[{}m{}\x1B[0m", static_cast<int>(ink), text) : std::string{text};
}

} // namespace kalah::cli
