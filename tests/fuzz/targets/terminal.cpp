#include <kalah/protocol/text.hpp>

#include "analysis/analysis.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"
#include "online/line_editor.hpp"
#include "profile.hpp"
#include "typed.hpp"

namespace kalah::fuzz {
namespace {

void require_fit_to_print(std::string_view text) {
    for (const std::string_view line : lines_of(text)) {
        require(protocol::printable(line) == line, "the terminal is sent no controls");
    }
}

void check_typing(std::string_view keys) {
    cli::LineEditor on_terminal;
    cli::LineEditor on_pipe;
    for (const char key : keys) {
        on_terminal.press(key);
        on_pipe.append(key);
    }
    require(on_terminal.text().find('\x1B') == std::string::npos, "an escape is not echoed");
    if (const auto typed = cli::parse_typed(on_pipe.text()); !accepted(typed)) {
        require_fit_to_print(typed.error());
    } else if (typed->verb == cli::Verb::play) {
        require(cli::parse_typed(to_string(typed->action)) == typed, "a move reads back");
    }
    if (const auto clock = cli::parse_clock(keys); accepted(clock)) {
        const auto seconds = clock->initial.count();
        require(cli::parse_clock(fmt::format("{}:{}+{}", seconds / 60, seconds % 60, clock->increment.count())) ==
                    clock,
                "a clock reads back");
    }
}

void check_server_address(const client::Address& address) {
    require(is_one_ascii_word(address.url()), "an address is safe in a request");
    require(client::Address::parse(address.url()) == address, "an address reads back, as a profile needs");
}

void check_link(std::string_view text) {
    if (const auto address = client::Address::parse(text); accepted(address)) {
        check_server_address(*address);
    }
    if (const auto link = client::SharedLink::parse(text); accepted(link)) {
        require(accepted(link->code()) || !link->game(), "a game's name holds its room's code");
        if (link->server) {
            check_server_address(*link->server);
        }
    }
}

void check_profile(std::string_view text) {
    std::optional<cli::Memory> memory;
    try {
        memory = cli::decode_profile(text);
    } catch (const std::exception&) {
        return;
    }
    require(!memory || cli::decode_profile(encode_profile(*memory)) == memory, "a profile reads back");
}

void check_review(std::string_view text) {
    static const Match match = Match::replay({}, "3-6 2").value();
    if (const auto review = cli::review_from_json(text, match); accepted(review)) {
        const std::string written = cli::review_to_json(*review);
        require(cli::review_from_json(written, match).map(cli::review_to_json) == written, "a review reads back");
        require_fit_to_print(cli::draw_lead_graph(*review, 80, {}));
    }
}

std::string shown_for(const protocol::State& state) {
    return cli::describe_change({}, state, Seat::south, {}) + cli::describe_change(protocol::State{}, state, {}, {}) +
           cli::room_prompt(state, Seat::north, Millis{1000});
}

std::string shown_for(const protocol::ClassDigest& digest) {
    return cli::describe_for_pupil({}, digest) + cli::describe_for_teacher({}, digest) + cli::pupil_table(digest) +
           cli::game_table(digest) + cli::tournament_news({}, digest);
}

std::string shown_for(const protocol::Reply& reply) {
    const auto* board = std::get_if<protocol::reply::Board>(&reply);
    return board != nullptr ? cli::board_line(*board) + cli::draw_board(board->board, board->last, {}, {}) : "";
}

std::string shown_for(protocol::UnknownMessage /*message*/) { return ""; }

} // namespace

void check_terminal(std::string_view bytes) {
    // Nobody types JSON, so each input need meet only half of the readers.
    if (!bytes.starts_with("{\"")) {
        check_typing(bytes);
        check_link(bytes);
        return;
    }
    check_profile(bytes);
    check_review(bytes);
    if (const auto message = protocol::decode_server_message(bytes)) {
        require_fit_to_print(std::visit([](const auto& body) { return shown_for(body); }, message->body));
    }
}

} // namespace kalah::fuzz
