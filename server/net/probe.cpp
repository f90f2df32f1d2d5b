#include "net/probe.hpp"

#include <spdlog/fmt/fmt.h>

#include "net/asio.hpp"

namespace kalah::server {

Expected<unsigned> probe_status(const HostAndPort& place, std::string_view path, Millis patience) {
    asio::ip::tcp::iostream stream;
    stream.expires_after(patience);
    stream.connect(place.host, std::to_string(place.port));
    stream << fmt::format("HEAD {} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", path, to_string(place))
           << std::flush;
    std::string version;
    unsigned status = 0;
    if (stream >> version >> status && version.starts_with("HTTP/")) {
        return status;
    }
    return failure(fmt::format("No server answers on {}: {}.", to_string(place),
                               stream.error() ? stream.error().message() : "the reply is not HTTP"));
}

} // namespace kalah::server
