#pragma once

#include <array>
#include <string_view>

// Each target takes any bytes. Besides not crashing, what it accepts must be usable and must survive being written and
// read again, and a refusal must have a reason. It throws if not.
namespace kalah::fuzz {

void check_request(std::string_view bytes);
/// Positions, and the rules that go with them as lines of NAME=VALUE.
void check_position(std::string_view bytes);
/// Files of one game or several, in any encoding.
void check_record(std::string_view bytes);
/// Codes, and the other text that people type: names.
void check_code(std::string_view bytes);
/// What a client reads: the server's messages, lists and JSON records.
void check_reply(std::string_view bytes);
/// A request on each line, applied in turn to one class. They carry its list of names and its examples.
void check_class(std::string_view bytes);
/// A stored body, followed by a line for each of its `class_room` or `deeds` rows.
void check_venue(std::string_view bytes);
/// A request's target and headers, and the settings that they are compared with.
void check_http(std::string_view bytes);
/// What the server knows of other services: push subscriptions, and cloudflared's log.
void check_service(std::string_view bytes);
/// What the terminal client reads, and what it then prints.
void check_terminal(std::string_view bytes);

struct Target {
    std::string_view name;
    void (*check)(std::string_view);
};

// Each group's seeds are run by the unit tests that already link to its readers.
inline constexpr std::array protocol_targets{Target{"request", check_request}, Target{"position", check_position},
                                             Target{"record", check_record}, Target{"code", check_code},
                                             Target{"reply", check_reply}};
inline constexpr std::array server_targets{Target{"class", check_class}, Target{"venue", check_venue}};
inline constexpr std::array net_targets{Target{"http", check_http}, Target{"service", check_service}};
inline constexpr std::array cli_targets{Target{"terminal", check_terminal}};

} // namespace kalah::fuzz
