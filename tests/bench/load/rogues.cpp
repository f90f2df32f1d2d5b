#include "rogues.hpp"

#include <fmt/format.h>

namespace kalah::bench {

Rogues::Rogues(Servers& servers, std::vector<std::string> rooms, std::size_t count)
    : servers_{servers}, rooms_{std::move(rooms)} {
    using std::chrono::seconds;
    static constexpr std::array kinds{
        Kind{"flooding", &Rogues::flood, seconds{2}}, Kind{"stalling", &Rogues::stall, seconds{60}},
        Kind{"vanishing", &Rogues::vanish, seconds{1}}, Kind{"silent", &Rogues::go_silent, seconds{60}}};
    slots_.resize(count * kinds.size());
    for (std::size_t number = 0; number < slots_.size(); ++number) {
        const Kind& kind = kinds.at(number % kinds.size());
        const auto offset = Clock::duration{seconds{2}} * static_cast<int>(number) / static_cast<int>(slots_.size());
        servers_.driver().at(Clock::now() + offset, [this, &kind, number] { visit(kind, slots_.at(number)); });
    }
}

void Rogues::visit(const Kind& kind, Slot& slot) {
    if (slot) {
        slot->close();
    }
    visits_[kind.name] = visits_.value(kind.name, 0) + 1;
    const auto misbehave = [this, &kind, &slot] {
        slot->send_text(R"({"type":"hello","protocol":1})");
        (this->*kind.misdeed)(slot);
    };
    const auto ignore = [](std::string_view /*text*/) {};
    slot = Wire::websocket(servers_.driver(), servers_.next_port(), "/ws", {misbehave, ignore, ignore});
    servers_.driver().at(Clock::now() + kind.stay, [this, &kind, &slot] { visit(kind, slot); });
}

void Rogues::follow_rooms(const Slot& wire, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        wire->send_text(fmt::format(R"({{"type":"watch","room":"{}"}})", rooms_.at(next_room_++ % rooms_.size())));
    }
}

/// Far more requests than are allowed: good ones, guessed codes and rubbish.
void Rogues::flood(const Slot& wire) {
    constexpr std::array requests{R"({"type":"ping","id":1})", R"({"type":"lookup","code":"CCCC-CCCC"})",
                                  R"({"type":[[[[[[[[[[[[[[[[[[[[)"};
    wire->send_together([&] {
        for (std::size_t i = 0; i < 3000; ++i) {
            wire->send_text(requests.at(i % requests.size()));
        }
    });
}

/// Follows many games and reads nothing.
void Rogues::stall(const Slot& wire) {
    follow_rooms(wire, 90);
    wire->stop_reading();
}

/// Is reset in the middle of a game.
void Rogues::vanish(const Slot& wire) { follow_rooms(wire, 5); }

/// Like a device that lost its network: it answers nothing, not even a ping.
void Rogues::go_silent(const Slot& wire) {
    follow_rooms(wire, 1);
    wire->stop_reading();
}

} // namespace kalah::bench
