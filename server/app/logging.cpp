#include "app/logging.hpp"

#include <array>

#include <nlohmann/json.hpp>
#include <spdlog/async.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace kalah::server {
namespace {

constexpr std::size_t log_queue_lines = 1024;

/// Keeps a message from forging a line or steering a terminal.
std::string without_controls(std::string_view message) {
    std::string plain;
    for (const char c : message) {
        const auto byte = static_cast<unsigned char>(c);
        plain += byte < 0x20 || byte == 0x7F ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
    }
    return plain;
}

class EscapedMessage final : public spdlog::custom_flag_formatter {
public:
    explicit EscapedMessage(LogFormat format) : format_{format} {}

    void format(const spdlog::details::log_msg& event, const std::tm& /*time*/, spdlog::memory_buf_t& line) override {
        const std::string_view message{event.payload.data(), event.payload.size()};
        const std::string escaped =
            format_ == LogFormat::json
                ? nlohmann::json(message).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)
                : without_controls(message);
        line.append(escaped.data(), escaped.data() + escaped.size());
    }

    [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override {
        return std::make_unique<EscapedMessage>(format_);
    }

private:
    LogFormat format_;
};

} // namespace

Logging::Logging(LogFormat format, LogLevel level) {
    constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err};
    auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
    formatter->add_flag<EscapedMessage>('*', format)
        .set_pattern(format == LogFormat::json ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})"
                                               : "%Y-%m-%dT%H:%M:%S.%eZ %l: %*");
    spdlog::init_thread_pool(log_queue_lines, 1);
    auto logger = spdlog::create_async_nb<spdlog::sinks::stderr_sink_mt>("kalah");
    logger->set_formatter(std::move(formatter));
    logger->set_level(levels.at(static_cast<std::size_t>(level)));
    spdlog::set_default_logger(std::move(logger));
}

Logging::~Logging() {
    // Freed only once the writing thread is joined. spdlog's own order relies on a reference count inside its shared
    // library, which ThreadSanitizer cannot see.
    const auto logger = spdlog::default_logger();
    spdlog::shutdown();
}

} // namespace kalah::server
