#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <kalah/core/record.hpp>
#include <kalah/protocol/reply.hpp>

// What a client reads. Every function accepts any bytes: text comes out printable and of bounded length, and numbers in
// range, because a client cannot know that its server is sound.
namespace kalah::protocol {

/// The parts of a `class` message that are common to the roles, or that a terminal shows.
struct ClassDigest {
    struct Pupil {
        std::string name;
        bool connected = true;
        double points = 0;
        bool bye = false;

        bool operator==(const Pupil&) const = default;
    };

    std::string class_id;
    std::string title;
    int round = 0;
    bool paused = false;
    bool bye = false;
    std::optional<Code> code;
    std::optional<Code> room;
    std::vector<Pupil> pupils; ///< The whole class for its teacher; for a pupil, those on this device.
    std::vector<State> games;
};

/// A message that a later release added.
struct UnknownMessage {};

struct ServerMessage {
    RequestId id;
    std::variant<UnknownMessage, Reply, State, ClassDigest> body;

    /// The message, if it is a reply of this kind.
    template <class T>
    [[nodiscard]] const T* reply() const {
        return std::get_if<T>(std::get_if<Reply>(&body));
    }
};

struct HistoryEntry {
    std::string game;
    Code room;
    std::optional<WallTime> date;
    Status status = Status::waiting;
    Rules rules;
    BySeat<std::string> names; ///< Empty for a free seat.
    std::optional<Seat> seat;
    std::optional<Seat> turn;
    BySeat<int> stores;
    std::optional<Result> result;
};

template <class Item>
struct ListPage {
    std::vector<Item> items;
    std::optional<std::string> next;
};

[[nodiscard]] Expected<ServerMessage> decode_server_message(std::string_view frame);
[[nodiscard]] Expected<ListPage<State>> decode_lobby(std::string_view body);
[[nodiscard]] Expected<ListPage<HistoryEntry>> decode_history(std::string_view body);
/// Plays the moves, so an illegal one is refused.
[[nodiscard]] Expected<Record> decode_record(std::string_view body);

/// JSON that one of the functions above accepted, as one line that is safe to print.
[[nodiscard]] std::string json_line(std::string_view json);

} // namespace kalah::protocol
