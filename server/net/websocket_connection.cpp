#include "net/websocket_connection.hpp"

#include <algorithm>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <kalah/protocol/limits.hpp>
#include <kalah/protocol/user_agent.hpp>
#include <spdlog/spdlog.h>

#include "hub/bucket.hpp"
#include "net/backlog.hpp"
#include "net/frames.hpp"

namespace kalah::server {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

/// Output past this waits in the backlog, where newer states replace it.
constexpr std::size_t max_buffered_bytes = 32'768;
/// This limit stops endless empty fragments. The largest message stays below it, even in one-byte fragments.
constexpr std::size_t max_bytes_between_messages = 65'536;
constexpr std::size_t control_header_bytes = 6;
constexpr Rate control_frame_rate{60, 2};
constexpr std::chrono::seconds time_to_answer_ping{15};

/// The stream under Beast. It reads from the socket, and what Beast writes (the handshake, pongs and its close frames)
/// joins the connection's output whole, so nothing ever waits behind a stalled write.
class BufferedStream {
public:
    using executor_type = Executor; // NOLINT(readability-identifier-naming): Asio's name

    explicit BufferedStream(Connection& connection)
        : connection_{connection}, executor_{connection.socket().get_executor()} {}

    [[nodiscard]] Executor get_executor() const { return executor_; }

    /// Takes bytes that made up a whole message or control frame off the count that detects a flood.
    void excuse(std::size_t bytes) { unexcused_ -= std::min(bytes, unexcused_); }
    [[nodiscard]] bool overrun() const { return unexcused_ > max_bytes_between_messages; }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler handler) {
        if (overrun() || !connection_.open()) {
            complete(std::move(handler), asio::error::connection_aborted, 0);
            return;
        }
        // One buffer makes a cheaper system call than Beast's pair.
        connection_.socket().async_read_some(
            beast::buffers_front(buffers),
            [this, handler = std::move(handler)](IoError error, std::size_t bytes) mutable {
                unexcused_ += bytes;
                handler(error, bytes);
            });
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler handler) {
        if (connection_.open()) {
            for (const asio::const_buffer buffer : beast::buffers_range_ref(buffers)) {
                connection_.output().append(static_cast<const char*>(buffer.data()), buffer.size());
            }
        }
        complete(std::move(handler), {}, asio::buffer_size(buffers));
    }

    /// The connection ends the socket itself, once its read has failed.
    template <class Handler>
    friend void async_teardown(beast::role_type /*role*/, BufferedStream& stream, Handler handler) {
        asio::post(stream.executor_, beast::bind_front_handler(std::move(handler), IoError{}));
    }

    friend void beast_close_socket(BufferedStream& /*stream*/) {}

private:
    template <class Handler>
    void complete(Handler handler, IoError error, std::size_t bytes) {
        asio::post(executor_, beast::bind_front_handler(std::move(handler), error, bytes));
    }

    Connection& connection_;
    Executor executor_;
    std::size_t unexcused_ = 0;
};

class WebSocketConnection final : public Connection, private Link {
public:
    WebSocketConnection(Transport& shared, Arrival arrival, std::string address)
        : Connection{shared, std::move(arrival)}, stream_{*this}, address_{std::move(address)} {
        set_alarm(shared.now() + limits().hello_timeout);
    }

    void start(const RequestHead& upgrade) {
        const auto user_agent = upgrade[beast::http::field::user_agent];
        edition_ = protocol::edition_known_to({user_agent.data(), user_agent.size()});
        stream_.read_message_max(protocol::max_message_bytes);
        stream_.control_callback(
            [this](websocket::frame_type /*type*/, beast::string_view payload) { on_control_frame(payload.size()); });
        stream_.set_option(websocket::stream_base::decorator(
            [](websocket::response_type& response) { response.set(beast::http::field::server, "kalah"); }));
        stream_.async_accept(upgrade, while_open(&WebSocketConnection::on_handshake));
    }

    void shut_down() override { close(CloseReason::restarting); }

private:
    void reply(Frame frame) override {
        if (keeping_up()) {
            send(frame);
        } else {
            backlog_.add_reply(std::move(frame));
        }
    }

    void update(Topic topic, Frame frame) override {
        if (keeping_up()) {
            send(frame);
        } else {
            backlog_.add_update(topic, std::move(frame));
        }
    }

    void remark(Frame frame) override {
        if (keeping_up()) {
            send(frame);
        }
    }

    void resume() override {
        awaiting_hub_ = false;
        // Otherwise `on_all_sent` reads on. A batch of answers is quicker with no system call among them.
        if (unsent() == 0) {
            read_if_ready();
        }
    }

    void close(CloseReason reason) override {
        if (reason == CloseReason::restarting) {
            close_with(CloseCode::restarting, "The server is restarting. Connect again.");
        } else if (reason == CloseReason::full) {
            close_with(CloseCode::try_later, "There is no place for another viewer.");
        } else {
            cut_off("flood", CloseCode::policy, "Too many messages.");
        }
    }

    [[nodiscard]] bool keeping_up() const { return !behind() && backlog_.empty() && unsent() < max_buffered_bytes; }

    void send(const Frame& frame) {
        if (open() && stream_.is_open()) {
            append_frame(output(), Opcode::text, *frame);
        }
    }

    void on_handshake(IoError error) {
        if (error) {
            finish();
            return;
        }
        session_ = transport().hub().connect(*this, address_, edition_);
        read_if_ready();
    }

    void read_if_ready() {
        if (open() && session_ && !reading_ && !awaiting_hub_ && keeping_up()) {
            reading_ = true;
            stream_.async_read(input_, while_open(&WebSocketConnection::on_message));
        }
    }

    void on_message(IoError error, std::size_t /*bytes*/) {
        reading_ = false;
        if (stream_.next_layer().overrun()) {
            close(CloseReason::flooding);
        } else if (error) {
            // If a close frame is called for, Beast has written it.
            finish();
        } else if (!stream_.got_text()) {
            cut_off("binary", CloseCode::unsupported_data, "Send JSON in text frames.");
        } else {
            pass_to_hub();
        }
    }

    void pass_to_hub() {
        stream_.next_layer().excuse(max_bytes_between_messages);
        const std::string_view message{static_cast<const char*>(input_.data().data()), input_.size()};
        // The flag is set first, because the hub may call `resume` before `receive` returns.
        awaiting_hub_ = true;
        if (transport().hub().receive(*session_, message)) {
            awaiting_hub_ = false;
        }
        input_.clear();
        greeted_ = greeted_ || transport().hub().greeted(*session_);
        // Clients that fall silent together should not all be pinged together.
        const auto sixteenths = static_cast<int>(16 - *session_ % 8);
        note_sign_of_life(Millis{limits().ping_interval} * sixteenths / 16);
        read_if_ready();
    }

    /// Puts off the next ping, since only a silent client is pinged.
    void note_sign_of_life(Millis ping_after) {
        unanswered_ping_ = false;
        if (greeted_) {
            set_alarm(transport().now() + ping_after);
        }
    }

    void on_control_frame(std::size_t payload_bytes) {
        note_sign_of_life(limits().ping_interval);
        stream_.next_layer().excuse(control_header_bytes + payload_bytes);
        if (!control_frames_.take(control_frame_rate, transport().now())) {
            close(CloseReason::flooding);
        }
    }

    void on_all_sent() override {
        while (!backlog_.empty() && unsent() < max_buffered_bytes) {
            send(backlog_.take());
        }
        read_if_ready();
    }

    void on_alarm() override {
        if (!greeted_) {
            cut_off("no_hello", CloseCode::policy, "Say hello first, and sooner.");
        } else if (unanswered_ping_ && reading_) {
            transport().count_refusal("silent");
            drop();
        } else {
            // The ping counts only while the socket is being read, since its answer could not be seen otherwise.
            unanswered_ping_ = reading_;
            append_frame(output(), Opcode::ping, {});
            set_alarm(transport().now() + std::min(limits().ping_interval, time_to_answer_ping));
        }
    }

    void cut_off(std::string_view refusal, CloseCode code, std::string_view reason) {
        if (open()) {
            spdlog::debug("Closing a connection from {}: {}", address_, reason);
            transport().count_refusal(refusal);
            close_with(code, reason);
        }
    }

    void close_with(CloseCode code, std::string_view reason) {
        // An overrun fails Beast's read, and Beast then writes no close frame of its own.
        if (open() && (stream_.is_open() || stream_.next_layer().overrun())) {
            while (!backlog_.empty()) {
                send(backlog_.take());
            }
            append_close_frame(output(), code, reason);
        }
        finish();
    }

    void on_end() override {
        // The hub is told in a later handler, because it may be the caller of this one.
        if (session_) {
            transport().loop().post([self = shared_from_this(), &hub = transport().hub(), session = *session_] {
                hub.disconnect(session);
            });
        }
    }

    websocket::stream<BufferedStream, false> stream_; ///< Compression would cost memory for each connection.
    beast::flat_buffer input_;
    Backlog backlog_;
    std::string address_;
    std::optional<SessionId> session_;
    Bucket control_frames_;
    int edition_ = newest_edition;
    bool greeted_ = false;
    bool reading_ = false;
    bool awaiting_hub_ = false;
    bool unanswered_ping_ = false;
};

} // namespace

void start_websocket(Transport& transport, Arrival arrival, const RequestHead& upgrade, std::string address) {
    const auto connection = std::make_shared<WebSocketConnection>(transport, std::move(arrival), std::move(address));
    transport.add(connection);
    connection->start(upgrade);
}

} // namespace kalah::server
