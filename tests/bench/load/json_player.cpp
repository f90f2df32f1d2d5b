#include <charconv>
#include <optional>

#include <fmt/format.h>

#include "player.hpp"
#include "session.hpp"

namespace kalah::bench {
namespace {

/// For kalah-server, and for the peer on bare ws, which speaks enough of its protocol.
class JsonPlayer final : public Player {
public:
    JsonPlayer(Driver& driver, Port port) : driver_{driver}, port_{port} {}

    void idle(Action done) override {
        const auto pushed = [this](std::string_view message) {
            if (is_state(message)) {
                on_state(read_state(message));
            }
        };
        session_.emplace(driver_, port_, pushed, [done = std::move(done)](std::string_view /*welcome*/) { done(); });
    }

    void create(std::function<void(RoomCodes)> done) override {
        idle([this, done] {
            session_->request("create", R"("seat":"south")", [this, done](std::string_view joined) {
                room_ = text_field(joined, "room");
                done({room_, text_field(joined, "invite")});
            });
        });
    }

    void join(const RoomCodes& codes) override {
        room_ = codes.room;
        idle([this, invite = codes.invite] { session_->tell("join", fmt::format(R"("code":"{}")", invite)); });
    }

    void watch(const RoomCodes& codes) override {
        idle([this, room = codes.room] { session_->tell("watch", fmt::format(R"("room":"{}")", room)); });
    }

    void move(int step, int pit) override {
        session_->tell("move", fmt::format(R"("room":"{}","step":{},"pit":{})", room_, step, pit));
    }

    void offer_rematch(int step) override {
        session_->tell("offer", fmt::format(R"("room":"{}","step":{},"what":"rematch")", room_, step));
    }

private:
    Driver& driver_;
    Port port_;
    std::string room_;
    std::optional<Session> session_;
};

} // namespace

Sight read_state(std::string_view state) {
    Sight sight{.waiting = after(state, R"("status":")").starts_with("waiting"),
                .south_to_move = after(state, R"("turn":)").starts_with("\"south")};
    const std::string_view step = after(state, R"("step":)");
    std::from_chars(step.data(), step.data() + step.size(), sight.step);
    const std::string_view legal = after(state, R"("legal":[)");
    for (const char symbol : legal.substr(0, legal.find(']'))) {
        if (symbol != ',') {
            sight.legal.push_back(symbol - '0');
        }
    }
    return sight;
}

std::unique_ptr<Player> make_json_player(Driver& driver, Port port) {
    return std::make_unique<JsonPlayer>(driver, port);
}

} // namespace kalah::bench
