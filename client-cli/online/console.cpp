#include "online/console.hpp"

#include <iostream>
#include <utility>

#include <kalah/protocol/incoming.hpp>
#include <kalah/protocol/text.hpp>

#include "words.hpp"

namespace kalah::cli {
namespace {

constexpr std::size_t max_waiting_lines = 1000; // Beyond this, input waits in its pipe.
constexpr std::size_t max_line_bytes = 200;
constexpr std::string_view erase_line = "\r\x1B[K";

} // namespace

void Console::say(const std::string& text) {
    if (!json_ && !text.empty()) {
        print(text);
    }
}

void Console::note(const std::string& text) {
    if (json_) {
        std::cerr << text + '\n';
    } else {
        print(text);
    }
}

void Console::echo(std::string_view frame) const {
    if (json_) {
        std::cout << protocol::json_line(frame) + '\n' << std::flush;
    }
}

void Console::set_prompt(const std::string& prompt) {
    if (std::exchange(prompt_, prompt) != prompt) {
        redraw();
    }
}

void Console::listen(std::function<void()> wake) {
    if (!scripted_ && output_takes_escapes()) {
        raw_keys_.emplace();
    }
    reader_.emplace(std::move(wake));
}

void Console::stop_listening() {
    reader_.reset();
    if (raw_keys_) {
        std::cout << erase_line << std::flush;
        raw_keys_.reset();
    }
}

void Console::read_input() {
    if (ended_ || lines_.size() >= max_waiting_lines) {
        return;
    }
    const InputReader::Chunk chunk = reader_->take();
    for (const char byte : chunk.bytes) {
        raw_keys_ ? accept_key(byte) : accept_byte(byte);
    }
    if (chunk.ended) {
        accept_byte('\n');
        ended_ = true;
        quit_pressed_ = quit_pressed_ || !scripted_;
    }
    if (!chunk.bytes.empty()) {
        redraw();
    }
}

void Console::accept_key(char key) {
    switch (editor_.press(key)) {
    case LineEditor::Effect::entered: {
        const std::string line = editor_.take();
        print(prompt_ + protocol::printable(line));
        add_line(line);
        break;
    }
    case LineEditor::Effect::quit:
        quit_pressed_ = true;
        break;
    case LineEditor::Effect::suspend:
        RawKeys::suspend();
        break;
    case LineEditor::Effect::none:
        break;
    }
}

void Console::accept_byte(char byte) {
    if (byte == '\n' || byte == '\r') {
        add_line(decode_text(std::exchange(unfinished_line_, {})));
    } else if (unfinished_line_.size() < max_line_bytes) {
        unfinished_line_ += byte;
    }
}

void Console::add_line(const std::string& line) {
    if (!trimmed(line).empty()) {
        lines_.emplace_back(trimmed(line));
    }
}

void Console::print(const std::string& text) {
    std::cout << (raw_keys_ ? erase_line : "") << text << '\n' << std::flush;
    redraw();
}

void Console::redraw() {
    if (raw_keys_) {
        // A line that wrapped could not be erased with a carriage return.
        const std::string line = prompt_ + protocol::printable(editor_.text());
        std::cout << erase_line << last_columns(line, terminal_columns() - 1) << std::flush;
    }
}

} // namespace kalah::cli
