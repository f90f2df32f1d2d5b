#include "online/line_editor.hpp"

#include <utility>

namespace kalah::cli {
namespace {

constexpr std::size_t max_edited_bytes = 200;
constexpr char delete_key = '\x7F';

constexpr char control(char letter) { return static_cast<char>(letter - 'A' + 1); }

} // namespace

LineEditor::Effect LineEditor::press(char key) {
    if (skips_escape(key)) {
        return Effect::none;
    }
    switch (key) {
    case '\r':
    case '\n':
        return Effect::entered;
    case control('C'):
        return Effect::quit;
    case control('D'):
        return text_.empty() ? Effect::quit : Effect::none;
    case control('Z'):
        return Effect::suspend;
    case control('U'):
        text_.clear();
        break;
    case control('W'):
        text_.erase(text_.find_last_not_of(' ') + 1);
        text_.erase(text_.rfind(' ') + 1);
        break;
    case control('H'):
    case delete_key:
        erase_character();
        break;
    default:
        if (static_cast<unsigned char>(key) >= ' ' && text_.size() < max_edited_bytes) {
            text_ += key;
        }
    }
    return Effect::none;
}

std::string LineEditor::take() { return std::exchange(text_, {}); }

/// Arrows and function keys arrive as ESC [ or ESC O, then parameters, then a letter or a tilde.
bool LineEditor::skips_escape(char key) {
    const Escape before = std::exchange(escape_, Escape::outside);
    if (key == '\x1B') {
        escape_ = Escape::begun;
    } else if ((before == Escape::begun && (key == '[' || key == 'O')) ||
               (before == Escape::inside && key >= ' ' && key < '@')) {
        escape_ = Escape::inside;
    }
    return escape_ != Escape::outside || (before == Escape::inside && key >= '@');
}

void LineEditor::erase_character() {
    for (bool continuation = true; continuation && !text_.empty(); text_.pop_back()) {
        continuation = (static_cast<unsigned char>(text_.back()) & 0xC0U) == 0x80U;
    }
}

} // namespace kalah::cli
