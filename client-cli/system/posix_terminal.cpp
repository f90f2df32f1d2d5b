#include <array>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "system/system.hpp"

namespace kalah::cli {
namespace {

constexpr std::array fatal_signals{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

termios cooked_mode; // A signal handler can reach nothing but a global.

void enter_raw_mode() {
    termios raw = cooked_mode;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

void leave_raw_mode() { tcsetattr(STDIN_FILENO, TCSANOW, &cooked_mode); }

extern "C" void leave_raw_mode_and_die(int number) {
    leave_raw_mode();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

/// A job in the background is stopped if it touches its terminal's input.
bool is_background_job() {
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

} // namespace

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional<std::string>{value} : std::nullopt;
}

bool input_is_terminal() { return isatty(STDIN_FILENO) == 1 && !is_background_job(); }

bool output_takes_escapes() { return isatty(STDOUT_FILENO) == 1 && environment("TERM") != "dumb"; }

bool errors_take_escapes() { return isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb"; }

std::size_t terminal_columns() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

RawKeys::RawKeys() {
    tcgetattr(STDIN_FILENO, &cooked_mode);
    for (const int number : fatal_signals) {
        std::signal(number, leave_raw_mode_and_die);
    }
    enter_raw_mode();
}

RawKeys::~RawKeys() { leave_raw_mode(); }

void RawKeys::suspend() {
    leave_raw_mode();
    std::raise(SIGTSTP);
    enter_raw_mode();
}

struct InputReader::Shared {
    std::function<void()> wake;
    std::array<int, 2> stop_pipe{-1, -1}; ///< Closing it interrupts the wait for input.
    std::mutex mutex;
    std::condition_variable taken;
    Chunk chunk;
    bool stopping = false;
    std::thread thread;

    /// Empty at the end of the input, or when asked to stop.
    [[nodiscard]] std::string read_some() const {
        std::array<char, 4096> buffer{};
        while (!is_background_job()) {
            std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {stop_pipe[0], POLLIN, 0}}};
            if (poll(sources.data(), sources.size(), -1) < 0) {
                continue;
            }
            const ssize_t count = sources[1].revents != 0 ? 0 : read(STDIN_FILENO, buffer.data(), buffer.size());
            if (count >= 0 || (errno != EINTR && errno != EAGAIN)) {
                return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
            }
        }
        return "";
    }

    void run() {
        for (bool ended = false; !ended;) {
            std::string bytes = read_some();
            ended = bytes.empty();
            std::unique_lock lock{mutex};
            chunk = {std::move(bytes), ended};
            wake();
            taken.wait(lock, [this] { return stopping || chunk.bytes.empty(); });
            ended = ended || stopping;
        }
    }
};

InputReader::InputReader(std::function<void()> wake) : shared_{std::make_unique<Shared>()} {
    shared_->wake = std::move(wake);
    if (pipe(shared_->stop_pipe.data()) != 0) {
        throw std::system_error{errno, std::generic_category(), "Cannot read the keyboard"};
    }
    shared_->thread = std::thread{[shared = shared_.get()] { shared->run(); }};
}

InputReader::~InputReader() {
    {
        const std::scoped_lock lock{shared_->mutex};
        shared_->stopping = true;
    }
    shared_->taken.notify_one();
    close(shared_->stop_pipe[1]);
    shared_->thread.join();
    close(shared_->stop_pipe[0]);
}

InputReader::Chunk InputReader::take() {
    const std::scoped_lock lock{shared_->mutex};
    shared_->taken.notify_one();
    return {std::exchange(shared_->chunk.bytes, {}), shared_->chunk.ended};
}

void reserve_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);
        }
    }
}

} // namespace kalah::cli
