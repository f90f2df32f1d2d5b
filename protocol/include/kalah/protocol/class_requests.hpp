#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <kalah/core/pairing.hpp>
#include <kalah/protocol/room_requests.hpp>

namespace kalah::protocol {

enum class Role : std::uint8_t { teacher, projector, pupil, parent, waiting };
constexpr auto enum_names(Role) { return name_list("teacher", "projector", "pupil", "parent", "waiting"); }

/// Who the pupil left over in a round plays.
enum class OddChoice : std::uint8_t { bot, bye, teacher };
constexpr auto enum_names(OddChoice) { return name_list("bot", "bye", "teacher"); }

enum class Verdict : std::uint8_t { south, north, draw };
constexpr auto enum_names(Verdict) { return name_list("south", "north", "draw"); }

// docs/protocol-classes.md says what these do. `class_id` is `class` on the wire.
namespace request {

struct ClassCreate {
    std::string title;
    std::optional<Setup> setup;
    std::optional<TimeControl> clock;
    bool friendly_names = false;
    std::optional<std::string> key;
    std::optional<std::string> operator_key;
};

struct ClassJoin {
    std::string code; ///< A join code as typed, or a class id.
    std::optional<std::string> name;
    bool another = false;
};

struct ClassClaim {
    Code code;
    int pupil = 0;
};

struct ClassOpen {
    std::string class_id;
    std::string secret;
};

struct ClassRelease {
    std::string class_id;
    std::optional<int> pupil;
};

struct ClassLeave {
    std::string class_id;
};

struct ClassPair {
    std::string class_id;
    OddChoice odd = OddChoice::bot;
    PairBy by = PairBy::score;
    std::optional<int> level;
    std::optional<Setup> setup;
    std::optional<std::optional<TimeControl>> clock; ///< Absent keeps the class's; present but empty means none.
    std::optional<int> round;
    bool confirm = false;
};

struct ClassMatch {
    std::string class_id;
    int south = 0;
    int north = 0;
    bool together = false;
};

struct ClassSet {
    std::string class_id;
    std::optional<std::string> title;
    std::optional<bool> locked;
    std::optional<bool> friendly_names;
    std::optional<bool> returning;
    std::optional<bool> paused;
    std::optional<bool> free_play;
    std::optional<bool> show_standings;
    std::optional<bool> review;
};

struct ClassShow {
    std::string class_id;
    std::optional<Code> room;
    std::optional<std::string> lesson;
};

struct ClassNewCode {
    std::string class_id;
};

struct ClassRename {
    std::string class_id;
    int pupil = 0;
    std::string name;
};

struct ClassRemove {
    std::string class_id;
    int pupil = 0;
};

struct ClassReadmit {
    std::string class_id;
    int pupil = 0;
};

struct ClassApprove {
    std::string class_id;
    std::optional<std::vector<int>> pupils;
    bool accept = true;
};

struct ClassLink {
    std::string class_id;
    Role role = Role::teacher; ///< `for` on the wire.
    std::optional<int> pupil;
};

struct ClassUnlink {
    std::string class_id;
    Role role = Role::teacher;
    std::optional<int> pupil;
};

struct ClassTakeback {
    std::string class_id;
    Code room;
    Step step = 0;
};

struct ClassEnd {
    std::string class_id;
    Code room;
    std::optional<Verdict> winner;
};

struct ClassDelete {
    std::string class_id;
};

} // namespace request
} // namespace kalah::protocol
