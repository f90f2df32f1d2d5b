#include "net/transport.hpp"

#include <deque>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "net/pipe.hpp"

namespace kalah::cli {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

constexpr std::size_t max_frame_bytes = std::size_t{2} << 20U; // A teacher's view of 100 boards is far below this.
constexpr std::size_t max_body_bytes = std::size_t{64} << 20U;
constexpr std::chrono::seconds http_patience{30};
constexpr const char* user_agent = "kalah/" KALAH_VERSION;

} // namespace

/// One WebSocket from dialling to closing. Its handlers keep it alive.
class Channel : public std::enable_shared_from_this<Channel> {
public:
    Channel(boost::asio::io_context& io, const Endpoint& endpoint, std::deque<Socket::Event>& events)
        : address_{endpoint.address}, stream_{io, endpoint}, events_{&events} {
        stream_.read_message_max(max_frame_bytes);
        stream_.set_option(beast::websocket::stream_base::decorator(
            [](beast::websocket::request_type& request) { request.set(http::field::user_agent, user_agent); }));
    }

    void start() {
        stream_.next_layer().connect([self = shared_from_this()](const Expected<void>& connected) {
            return connected ? self->upgrade() : self->end(connected.error());
        });
    }

    void send(std::string text) {
        outbox_.push_back(std::move(text));
        if (outbox_.size() == 1) {
            write_next();
        }
    }

    void abandon() {
        events_ = nullptr;
        stream_.next_layer().close();
    }

private:
    void report(Socket::Event event) {
        if (events_ != nullptr) {
            events_->push_back(std::move(event));
        }
    }

    void end(std::string why) {
        report(Socket::Closed{std::move(why)});
        abandon();
    }

    void upgrade() {
        if (events_ == nullptr) {
            return abandon();
        }
        stream_.async_handshake(answer_, address_.authority(), address_.path + "/ws",
                                [self = shared_from_this()](beast::error_code error) { self->upgraded(error); });
    }

    void upgraded(beast::error_code error) {
        if (error == beast::websocket::error::upgrade_declined) {
            return end("it answered HTTP " + std::to_string(answer_.result_int()) + " and opened no WebSocket");
        }
        if (error) {
            return end("it opened no WebSocket (" + error.message() + ")");
        }
        report(Socket::Opened{});
        read_next();
    }

    void read_next() {
        stream_.async_read(inbox_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
            if (error) {
                const bool broken = error == beast::websocket::condition::protocol_violation ||
                                    error == beast::websocket::error::message_too_big;
                return self->end(broken ? "it sent a broken or oversized frame" : "the connection closed");
            }
            self->report(Socket::Frame{beast::buffers_to_string(self->inbox_.data())});
            self->inbox_.consume(size);
            self->read_next();
        });
    }

    void write_next() {
        stream_.async_write(boost::asio::buffer(outbox_.front()),
                            [self = shared_from_this()](beast::error_code error, std::size_t /*size*/) {
                                self->outbox_.pop_front();
                                if (error) {
                                    self->end("the connection closed");
                                } else if (!self->outbox_.empty()) {
                                    self->write_next();
                                }
                            });
    }

    Address address_;
    beast::websocket::stream<Pipe, false> stream_;
    beast::websocket::response_type answer_;
    beast::flat_buffer inbox_;
    std::deque<std::string> outbox_;
    std::deque<Socket::Event>* events_; ///< Null once nobody is listening.
};

struct Socket::Loop {
    Endpoint endpoint;
    std::deque<Event> events;
    boost::asio::io_context io{1};
    boost::asio::executor_work_guard<Pipe::executor_type> keep_running{io.get_executor()};
    std::shared_ptr<Channel> channel;
};

Socket::Socket(Endpoint endpoint) : loop_{std::make_unique<Loop>()} { loop_->endpoint = std::move(endpoint); }

Socket::~Socket() = default;

void Socket::open() {
    close();
    loop_->channel = std::make_shared<Channel>(loop_->io, loop_->endpoint, loop_->events);
    loop_->channel->start();
}

void Socket::close() {
    if (const auto channel = std::exchange(loop_->channel, nullptr)) {
        channel->abandon();
    }
    std::erase_if(loop_->events, [](const Event& event) { return !std::holds_alternative<Nothing>(event); });
}

void Socket::send(std::string text) { loop_->channel->send(std::move(text)); }

Socket::Event Socket::wait(Instant deadline) {
    while (loop_->events.empty()) {
        if (loop_->io.run_one_until(deadline) == 0) {
            return Nothing{};
        }
    }
    Event event = std::move(loop_->events.front());
    loop_->events.pop_front();
    return event;
}

void Socket::wake() {
    boost::asio::post(loop_->io, [loop = loop_.get()] { loop->events.emplace_back(Nothing{}); });
}

Expected<HttpReply> http_get(const Endpoint& endpoint, const std::string& target, const std::string& token) {
    http::request<http::empty_body> request{http::verb::get, endpoint.address.path + target, 11};
    request.set(http::field::host, endpoint.address.authority());
    request.set(http::field::user_agent, user_agent);
    if (!token.empty()) {
        request.set(http::field::authorization, "Bearer " + token);
    }
    http::response_parser<http::string_body> parser;
    parser.body_limit(max_body_bytes);
    beast::flat_buffer buffer{max_frame_bytes};
    boost::asio::io_context io{1};
    Pipe pipe{io, endpoint};

    // Runs one step to its end. A pipe that is closed at the deadline fails whatever is in progress.
    const Instant deadline = instant_now() + http_patience;
    Expected<void> outcome;
    const auto succeeds = [&] {
        io.restart();
        io.run_until(deadline);
        if (!io.stopped()) {
            pipe.close();
            io.run();
            outcome = failure("it did not answer");
        }
        return outcome.has_value();
    };
    const auto note = [&](beast::error_code error, std::size_t /*size*/) {
        outcome = error ? failure("it gave no proper HTTP answer (" + error.message() + ")") : Expected<void>{};
    };
    pipe.connect([&](Expected<void> connected) { outcome = std::move(connected); });
    if (succeeds()) {
        http::async_write(pipe, request, note);
    }
    if (succeeds()) {
        http::async_read(pipe, buffer, parser, note);
    }
    if (!succeeds()) {
        return failure(outcome.error());
    }
    return HttpReply{parser.get().result_int(), std::move(parser.get().body())};
}

} // namespace kalah::cli
