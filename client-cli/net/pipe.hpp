#pragma once

#include <functional>
#include <memory>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/role.hpp>

#include "net/address.hpp"

namespace kalah::cli {

/// A TCP connection, with verified TLS if the address asks for it. One stream type for both, with its handlers erased,
/// means that Beast and OpenSSL's templates are each compiled once.
class Pipe {
public:
    using executor_type = boost::asio::io_context::executor_type;
    using ErrorCode = boost::system::error_code;
    using Transferred = std::function<void(ErrorCode, std::size_t)>;

    Pipe(boost::asio::io_context& io, const Endpoint& endpoint);
    ~Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    /// `done` must keep this pipe alive.
    void connect(std::function<void(Expected<void>)> done);
    void close();

    [[nodiscard]] executor_type get_executor() const noexcept { return executor_; }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        boost::asio::mutable_buffer first;
        for (const boost::asio::mutable_buffer buffer : boost::beast::buffers_range_ref(buffers)) {
            first = first.size() == 0 ? buffer : first;
        }
        read(first, copyable(std::forward<Handler>(handler)));
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        std::string bytes = boost::beast::buffers_to_string(buffers); // Before the handler, which may own them, moves.
        write(std::move(bytes), copyable(std::forward<Handler>(handler)));
    }

    friend void beast_close_socket(Pipe& pipe) { pipe.close(); }

    template <class Handler>
    friend void async_teardown(boost::beast::role_type /*role*/, Pipe& pipe, Handler&& handler) {
        pipe.close();
        boost::asio::post(pipe.executor_, [done = std::forward<Handler>(handler)]() mutable { done(ErrorCode{}); });
    }

private:
    template <class Handler>
    static Transferred copyable(Handler handler) {
        return [shared = std::make_shared<Handler>(std::move(handler))](ErrorCode error, std::size_t bytes) {
            (*shared)(error, bytes);
        };
    }

    void read(boost::asio::mutable_buffer buffer, Transferred done);
    void write(std::string bytes, Transferred done);

    struct Layers;
    executor_type executor_;
    std::unique_ptr<Layers> layers_;
};

} // namespace kalah::cli
