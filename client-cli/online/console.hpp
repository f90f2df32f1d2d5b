#pragma once

#include <deque>
#include <optional>
#include <string>

#include "display/style.hpp"
#include "online/line_editor.hpp"
#include "system/system.hpp"

namespace kalah::cli {

/// Standard input and output while connected. It prints what it is given, which must already be printable.
class Console {
public:
    explicit Console(bool json) : json_{json} {}

    [[nodiscard]] bool json() const { return json_; }
    [[nodiscard]] const Style& style() const { return style_; }
    /// Whether commands come from a program, which types ahead, and not from a person who sees the board.
    [[nodiscard]] bool scripted() const { return scripted_; }

    /// The game for people. With --json it is left out.
    void say(const std::string& text);
    /// What no server message says. With --json it goes to standard error.
    void note(const std::string& text);
    /// A server message, printed only with --json.
    void echo(std::string_view frame) const;
    void set_prompt(const std::string& prompt);

    /// Until `stop_listening`, `wake` is called from another thread whenever `read_input` has work.
    void listen(std::function<void()> wake);
    void stop_listening();
    void read_input();

    /// The oldest line that has not been dropped. Blank lines are skipped.
    [[nodiscard]] const std::string* next_line() const { return lines_.empty() ? nullptr : &lines_.front(); }
    void drop_line() { lines_.pop_front(); }
    /// No more will arrive, though some lines may be left.
    [[nodiscard]] bool input_ended() const { return ended_; }
    [[nodiscard]] bool quit_pressed() const { return quit_pressed_; }

private:
    void accept_key(char key);
    void accept_byte(char byte);
    void add_line(const std::string& line);
    void print(const std::string& text);
    void redraw();

    bool json_;
    bool scripted_ = json_ || !input_is_terminal();
    Style style_ = Style::detect();
    std::optional<RawKeys> raw_keys_;
    std::optional<InputReader> reader_;
    LineEditor editor_;
    std::string unfinished_line_; ///< When there is no editor.
    std::deque<std::string> lines_;
    std::string prompt_;
    bool ended_ = false;
    bool quit_pressed_ = false;
};

} // namespace kalah::cli
