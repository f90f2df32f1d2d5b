#include "hub/attendance.hpp"

#include <sstream>

// Words separated by spaces: a player's id, or a room code followed by its number of spectators.
namespace kalah::server {

std::string encode_attendance(const Attendance& attendance) {
    std::string text;
    for (const PlayerId& player : attendance.players) {
        text += std::string{player.hex()} + ' ';
    }
    for (const auto& [room, count] : attendance.spectators) {
        text += std::string{room.symbols()} + ' ' + std::to_string(count) + ' ';
    }
    return text;
}

Attendance decode_attendance(const std::vector<std::string>& published) {
    Attendance attendance;
    for (const std::string& text : published) {
        std::istringstream words{text};
        for (std::string word; words >> word;) {
            int count = 0;
            if (const auto player = PlayerId::from_hex(word)) {
                attendance.players.insert(*player);
            } else if (const auto room = Code::parse(word); room && words >> count) {
                attendance.spectators[*room] += count;
            }
        }
    }
    return attendance;
}

} // namespace kalah::server
