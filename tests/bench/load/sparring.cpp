#include "sparring.hpp"

#include <utility>

#include <fmt/format.h>

namespace kalah::bench {

Sparring::Sparring(Servers& servers)
    : session_{servers.driver(), servers.next_port(),
               [this](std::string_view message) {
                   if (is_state(message)) {
                       see(read_state(message));
                   }
               },
               [this](std::string_view /*welcome*/) { start_game(); }} {}

void Sparring::start_game() {
    session_.request("create", R"("seat":"south","bot":5)", [this](std::string_view joined) {
        room_ = fmt::format(R"("room":"{}")", text_field(joined, "room"));
        answered_step_ = -1;
    });
}

void Sparring::see(const Sight& sight) {
    if (std::exchange(answered_step_, sight.step) == sight.step) {
        return;
    }
    if (sight.legal.empty()) {
        session_.tell("leave", room_);
        start_game();
    } else if (sight.south_to_move) {
        session_.tell("move", fmt::format(R"({},"step":{},"pit":{})", room_, sight.step, sight.legal.back()));
    } else {
        ++searches_;
    }
}

} // namespace kalah::bench
