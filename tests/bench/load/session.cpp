#include "session.hpp"

#include <stdexcept>

#include <fmt/format.h>

namespace kalah::bench {

Session::Session(Driver& driver, Port port, Wire::Receiver pushed, Wire::Receiver welcomed)
    : pushed_{std::move(pushed)} {
    const auto greet = [this, welcomed = std::move(welcomed)] {
        request("hello", R"("protocol":1,"name":"Player")", welcomed);
    };
    wire_ = Wire::websocket(driver, port, "/ws",
                            {.opened = greet, .received = [this](std::string_view message) { receive(message); }});
}

void Session::request(std::string_view type, std::string_view fields, Wire::Receiver replied) {
    awaited_.push_back(std::move(replied));
    wire_->send_text(fmt::format(R"({{"type":"{}","id":"awaited",{}}})", type, fields));
}

void Session::tell(std::string_view type, std::string_view fields) {
    wire_->send_text(fmt::format(R"({{"type":"{}","id":1,{}}})", type, fields));
}

void Session::receive(std::string_view message) {
    constexpr auto absent = std::string_view::npos;
    const bool state = message.starts_with(R"({"type":"state")");
    if (!state && message.find(R"("type":"error")") != absent) {
        throw std::runtime_error{fmt::format("The server refused a request: {}", message)};
    }
    if (!state && message.find(R"("id":"awaited")") != absent) {
        const Wire::Receiver replied = std::move(awaited_.front());
        awaited_.pop_front();
        replied(message);
    } else if (pushed_) {
        pushed_(message);
    }
}

} // namespace kalah::bench
