#include "net/child_process.hpp"

#include <csignal>
#include <cstdlib>
#include <utility>

#include <boost/asio/connect_pipe.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/readable_pipe.hpp>
#include <boost/asio/writable_pipe.hpp>
#include <boost/optional.hpp> // Boost.Process 1.81 uses this without including it.
#include <boost/process/v2/environment.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>
#include <boost/version.hpp>
#if BOOST_VERSION < 108600
#include <boost/process/v2/impl/environment.ipp> // Versions that are only headers leave this out.
#endif
#ifdef __linux__
#include <sys/prctl.h>
#include <unistd.h>
#endif

#include "net/asio.hpp"

namespace kalah::server {
namespace {

namespace process = boost::process::v2;

constexpr std::size_t longest_child_line = 4096;
constexpr std::chrono::milliseconds child_exit_patience{500};

/// Boost.Process calls these as it starts a child. Those with `exec` in their name run between fork and exec.
struct ChildSetup {
    bool ends_with_parent = true;

    /// Boost.Process takes this for settings only if it has a step that the system runs.
    static IoError on_setup(auto&&... /*launch*/) { return {}; }
#ifdef __linux__
    IoError on_exec_setup(auto&&... /*launch*/) const {
        ::prctl(PR_SET_PDEATHSIG, ends_with_parent ? SIGKILL : 0);
        // In a group of its own the child misses Ctrl+C, so the server can first say goodbye through its tunnel.
        ::setpgid(0, 0);
        // Asio's sockets stay open across exec, and Boost 1.81 closes only some of them.
        ::close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
        return {};
    }
#endif
    /// Boost 1.81 would call `exit`, whose handlers wait for threads that the child does not have.
    static void on_exec_error(auto&&... /*launch*/) { std::_Exit(EXIT_FAILURE); }
};

#ifdef _WIN32
/// Windows ends a job's processes when the last handle to it closes. This handle closes only with the server.
void end_with_server(HANDLE child) {
    static const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, child);
}
#endif

class RunningChild final : public ChildProcess {
public:
    RunningChild(const process::filesystem::path& program, const std::vector<std::string>& arguments,
                 const std::vector<std::string>& variables) {
        asio::writable_pipe childs_end{io_};
        asio::connect_pipe(output_, childs_end);
        const auto handle = childs_end.native_handle();
        process_.emplace(io_.get_executor(), program, arguments, process::process_stdio{{}, handle, handle},
                         process::process_environment{variables}, ChildSetup{});
#ifdef _WIN32
        end_with_server(process_->native_handle());
#endif
    }

    /// Asks the child to stop. If it has not closed its output in time, Boost.Process kills it.
    ~RunningChild() override {
        IoError ignored;
        process_->request_exit(ignored);
        const auto deadline = std::chrono::steady_clock::now() + child_exit_patience;
        while (!ended_ && std::chrono::steady_clock::now() < deadline) {
            (void)read_line(child_exit_patience / 10);
        }
    }

    std::optional<std::string> read_line(std::chrono::milliseconds patience) override {
        if (!std::exchange(reading_, true)) {
            asio::async_read_until(output_, asio::dynamic_buffer(unread_, longest_child_line), '\n',
                                   [this](IoError error, std::size_t length) { on_line(error, length); });
        }
        io_.restart();
        io_.run_for(patience);
        return std::exchange(line_, std::nullopt);
    }

    [[nodiscard]] bool ended() const override { return ended_; }

private:
    /// A line that is too long, or the last one, comes with an error and without its newline.
    void on_line(IoError error, std::size_t length) {
        reading_ = false;
        ended_ = error && error != asio::error::not_found;
        line_ = unread_.substr(0, error ? unread_.size() : length - 1);
        unread_.erase(0, line_->size() + 1);
    }

    asio::io_context io_;
    asio::readable_pipe output_{io_};
    std::optional<process::process> process_;
    std::string unread_;
    std::optional<std::string> line_;
    bool reading_ = false;
    bool ended_ = false;
};

} // namespace

std::filesystem::path find_program(const std::string& name) {
    return process::environment::find_executable(name).native();
}

void start_and_forget(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
    asio::io_context io;
    IoError ignored;
    process::default_process_launcher{}(io, ignored, program.native(), arguments,
                                        process::process_stdio{nullptr, nullptr, nullptr},
                                        ChildSetup{.ends_with_parent = false})
        .detach();
}

Expected<std::unique_ptr<ChildProcess>, std::error_code> ChildProcess::start(const std::filesystem::path& program,
                                                                             const std::vector<std::string>& arguments,
                                                                             std::string_view hidden_prefix) {
    std::vector<std::string> variables;
    for (const auto variable : process::environment::current()) {
        if (std::string text = variable.string(); !text.starts_with(hidden_prefix)) {
            variables.push_back(std::move(text));
        }
    }
    try {
        return std::make_unique<RunningChild>(program.native(), arguments, variables);
    } catch (const boost::system::system_error& error) {
        return tl::unexpected<std::error_code>{error.code()};
    }
}

} // namespace kalah::server
