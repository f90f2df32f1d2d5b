#pragma once

#include <cstdint>
#include <string>

namespace kalah::cli {

/// The line being typed. Holding it here, and not in the terminal, lets it be redrawn under news from the server.
class LineEditor {
public:
    enum class Effect : std::uint8_t { none, entered, quit, suspend };

    Effect press(char key);
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Gives the line and starts another.
    std::string take();

private:
    enum class Escape : std::uint8_t { outside, begun, inside };

    bool skips_escape(char key);
    void erase_character();

    std::string text_;
    Escape escape_ = Escape::outside;
};

} // namespace kalah::cli
