#pragma once

#include <array>
#include <string_view>

// Each target takes any bytes. Besides not crashing, what it accepts must be usable and must survive being written and
// read again. It throws if not.
namespace kalah::fuzz {

void check_request(std::string_view bytes);
void check_position(std::string_view bytes);
void check_record(std::string_view bytes);
/// Codes, and the other text that people type: names.
void check_code(std::string_view bytes);

struct Target {
    std::string_view name;
    void (*check)(std::string_view);
};

inline constexpr std::array targets{Target{"request", check_request}, Target{"position", check_position},
                                    Target{"record", check_record}, Target{"code", check_code}};

} // namespace kalah::fuzz
