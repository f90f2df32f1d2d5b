#include <fmt/format.h>

#include "player.hpp"

namespace kalah::bench {
namespace {

// The first byte of a Colyseus frame. A ROOM_DATA frame goes on with its type and its body, both in MessagePack.
constexpr char join_room_code = 10;
constexpr char room_data_code = 13;

std::string packed_text(std::string_view text) { return static_cast<char>(0xA0U | text.size()) + std::string{text}; }

std::string packed_number(int number) {
    return number < 128 ? std::string(1, static_cast<char>(number))
                        : std::string{'\xCD', static_cast<char>(number >> 8), static_cast<char>(number)};
}

int unpacked_number(std::string_view bytes) {
    const auto byte = [&](std::size_t index) { return static_cast<int>(static_cast<unsigned char>(bytes.at(index))); };
    return byte(0) == 0xCD ? byte(1) << 8 | byte(2) : byte(byte(0) == 0xCC ? 1 : 0);
}

Sight read_packed_state(std::string_view state) {
    const std::string_view legal = after(state, packed_text("legal"));
    const std::string_view pits = legal.substr(1, static_cast<unsigned char>(legal.front()) & 0xFU);
    return {.step = unpacked_number(after(state, packed_text("step"))),
            .waiting = after(state, packed_text("status")).starts_with(packed_text("waiting")),
            .south_to_move = after(state, packed_text("turn")).starts_with(packed_text("south")),
            .legal = {pits.begin(), pits.end()}};
}

/// Enters a room as Colyseus's own client does: it reserves a seat over HTTP, then opens a WebSocket to the room.
class ColyseusPlayer final : public Player {
public:
    ColyseusPlayer(Driver& driver, Port port) : driver_{driver}, port_{port} {}
    ColyseusPlayer(const ColyseusPlayer&) = delete;
    ColyseusPlayer& operator=(const ColyseusPlayer&) = delete;

    ~ColyseusPlayer() override {
        if (wire_) {
            wire_->close();
        }
    }

    void idle(Action done) override { enter("joinOrCreate/idle", std::move(done)); }

    void create(std::function<void(RoomCodes)> done) override {
        enter("create/kalah", [this, done] { done({room_, room_}); });
    }

    void join(const RoomCodes& codes) override {
        enter("joinById/" + codes.invite, [] {});
    }

    /// The peer seats the first two to come.
    void watch(const RoomCodes& codes) override { join(codes); }

    void move(int step, int pit) override {
        wire_->send_binary(room_data_code + packed_text("move") + '\x82' + packed_text("step") + packed_number(step) +
                           packed_text("pit") + packed_number(pit));
    }

    void offer_rematch(int /*step*/) override { wire_->send_binary(room_data_code + packed_text("offer")); }

private:
    void enter(const std::string& way, Action entered) {
        entered_ = std::move(entered);
        Wire::fetch(driver_, port_, fmt::format("POST /matchmake/{} HTTP/1.1\r\nContent-Type: application/json", way),
                    R"({"name":"Player"})", [this](std::string_view reservation) { connect(reservation); });
    }

    void connect(std::string_view reservation) {
        room_ = text_field(reservation, "roomId");
        const std::string path = fmt::format("/{}/{}?sessionId={}", text_field(reservation, "processId"), room_,
                                             text_field(reservation, "sessionId"));
        wire_ = Wire::websocket(driver_, port_, path,
                                {.opened = [] {}, .received = [this](std::string_view frame) { receive(frame); }});
    }

    void receive(std::string_view frame) {
        if (frame.front() == join_room_code) {
            wire_->send_binary({&join_room_code, 1});
            entered_();
        } else {
            on_state(read_packed_state(frame));
        }
    }

    Driver& driver_;
    Port port_;
    std::string room_;
    Action entered_;
    std::shared_ptr<Wire> wire_;
};

} // namespace

std::unique_ptr<Player> make_colyseus_player(Driver& driver, Port port) {
    return std::make_unique<ColyseusPlayer>(driver, port);
}

} // namespace kalah::bench
