#include "app/commands.hpp"

#include <spdlog/fmt/fmt.h>

#include "app/banner.hpp"
#include "net/probe.hpp"
#include "store/open.hpp"

namespace kalah::server {
namespace {

std::string venues_in_words(std::int64_t count) {
    return count == 1 ? "1 room or class" : fmt::format("{} rooms and classes", count);
}

} // namespace

Expected<std::string> run_backup(const Options& options) {
    return backup_database(options.database, options.argument).map([&](std::int64_t count) {
        return fmt::format("Backed up {} to {}.\n", venues_in_words(count), options.argument);
    });
}

Expected<std::string> run_transfer(const Options& options) {
    return transfer_database(options.database, options.argument).map([&](std::int64_t count) {
        return fmt::format("Copied {} to {}. Give the server that URL as --database.\n", venues_in_words(count),
                           describe_location(options.argument));
    });
}

Expected<std::string> run_health(const Options& options) {
    const auto status = probe_status(local_place(options.listen), "/readyz", Millis{3000});
    if (!status) {
        return failure(status.error());
    }
    if (*status != 200) {
        return failure(fmt::format("The server is running but not ready: /readyz gives {}.", *status));
    }
    return "The server is ready.\n";
}

Expected<std::string> run_teacher_link(const Options& /*options*/) { return failure("This build has no classes."); }

} // namespace kalah::server
