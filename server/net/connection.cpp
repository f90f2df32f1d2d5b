#include "net/connection.hpp"

#include <array>
#include <utility>

namespace kalah::server {
namespace {

constexpr std::size_t usual_output_bytes = 1000; // This holds a `state` and an `ok`.
constexpr std::chrono::seconds linger_time{2};
constexpr std::size_t linger_bytes = std::size_t{1} << 20;

} // namespace

Connection::Connection(Transport& transport, Arrival arrival) : transport_{transport}, arrival_{std::move(arrival)} {}

std::string& Connection::output() {
    if (!behind_ && !std::exchange(flush_due_, true)) {
        transport_.flush_soon(shared_from_this());
        output_.reserve(usual_output_bytes);
    }
    return output_;
}

void Connection::flush() {
    flush_due_ = false;
    if (behind_ || phase_ > Phase::finishing) {
        return;
    }
    IoError error;
    if (unsent() > 0) {
        sent_ += socket().write_some(asio::buffer(output_) + sent_, error);
    }
    if (error && error != asio::error::would_block) {
        drop();
    } else if (unsent() > 0) {
        wait_for_room();
    } else {
        std::string{}.swap(output_); // An idle connection holds no buffer.
        sent_ = 0;
        open() ? on_all_sent() : linger();
    }
}

void Connection::wait_for_room() {
    if (sent_ > unsent()) {
        output_.erase(0, std::exchange(sent_, 0));
    }
    behind_ = true;
    deadline_ = transport_.now() + limits().stuck_timeout;
    // An error here is ignored, because the next write reports it.
    socket().async_wait(Socket::wait_write, [self = shared_from_this()](IoError /*error*/) {
        self->behind_ = false;
        self->flush();
    });
}

void Connection::on_deadline() {
    if (behind_ || phase_ == Phase::lingering) {
        if (behind_) {
            transport_.count_refusal("stuck");
            // Otherwise the kernel would go on holding the unsent bytes.
            IoError ignored;
            socket().set_option(Socket::linger{true, 0}, ignored);
        }
        drop();
    } else if (open()) {
        alarm_ = SteadyTime::max();
        on_alarm();
    }
}

void Connection::finish() {
    if (open()) {
        leave_open_phase(Phase::finishing);
        flush();
    }
}

// Closing a socket with unread input resets it, and the client might lose the last words that it was sent.
void Connection::linger() {
    phase_ = Phase::lingering;
    deadline_ = transport_.now() + linger_time;
    IoError ignored;
    socket().cancel(ignored);
    socket().shutdown(Socket::shutdown_send, ignored);
    discard_input(linger_bytes);
}

void Connection::discard_input(std::size_t allowance) {
    static std::array<char, 16'384> bin; // Nothing reads this buffer, so all connections can share it.
    socket().async_read_some(asio::buffer(bin), [self = shared_from_this(), allowance](IoError error, std::size_t n) {
        if (error) {
            self->drop();
        } else if (n < allowance) {
            self->discard_input(allowance - n);
        }
    });
}

void Connection::drop() {
    if (!closed()) {
        Arrival arrival = hand_over();
        transport_.addresses().remove(arrival.counted_as);
        IoError ignored;
        arrival.socket.close(ignored);
    }
}

Arrival Connection::hand_over() {
    leave_open_phase(Phase::closed);
    transport_.remove(*this);
    return std::move(arrival_);
}

void Connection::leave_open_phase(Phase next) {
    if (std::exchange(phase_, next) == Phase::open) {
        on_end();
    }
}

} // namespace kalah::server
