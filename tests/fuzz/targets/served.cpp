#include "fuzz/targets/served.hpp"

#include <algorithm>

#include "domain/classes/exports.hpp"
#include "domain/classes/views.hpp"
#include "domain/rooms/view.hpp"
#include "domain/venues/codec.hpp"
#include "domain/venues/rows.hpp"

namespace kalah::fuzz {
namespace {

protocol::State state_with_nobody_there(const server::Room& room) { return state_of(room, {}, room.moved_at); }

std::vector<std::string> serve_class(const server::WholeClass& whole) {
    using namespace server;
    const Classroom& classroom = *whole.classroom;
    const ClassScene scene{classroom, whole.rooms, [](const PlayerId&) { return true; }, state_with_nobody_there};
    std::vector<std::string> messages;
    for (const Role role : {Role::teacher, Role::projector, Role::audience}) {
        messages.push_back(encode_class_view(scene, {}, role));
    }
    for (const Pupil& pupil : classroom.pupils) {
        const Viewer viewer{pupil.device.value_or(PlayerId{})};
        if (const auto role = role_of(classroom, viewer)) {
            messages.push_back(encode_class_view(scene, viewer, *role));
        }
    }
    std::vector<Room> games;
    for (const auto& [code, room] : whole.rooms) {
        games.push_back(*room);
    }
    std::ignore = standings_csv(classroom, {}, DecimalMark::point) + sheets_json(classroom) +
                  games_csv(classroom, games, {}, DecimalMark::comma) + games_json(classroom, games) +
                  (classroom.tournament ? tournament_csv(classroom, DecimalMark::point) : "");
    return messages;
}

/// A venue is first stored without parts. It gets a class's rooms and examples, or a room's deeds, by later commits.
server::Venue without_parts(const server::Venue& venue) {
    using namespace server;
    if (class_in(venue) != nullptr) {
        return {venue.id, WholeClass{std::make_shared<const Classroom>(), {}, 0}};
    }
    Room room = *private_room_in(venue);
    room.filed_deeds = {};
    return {venue.id, PrivateRoom{std::make_shared<const Room>(std::move(room))}};
}

} // namespace

Expected<server::Venue> stored_and_loaded(const server::Venue& venue) {
    const server::Venue first = without_parts(venue);
    const server::Commit commit = commit_for(&first, 0, venue);
    server::StoredVenue stored{venue.id, 1, commit.body};
    for (const server::IndexRow& row : commit.put) {
        if (std::ranges::count(server::part_indexes, row.index) > 0) {
            stored.parts.push_back(row.value);
        }
    }
    return decode_venue(stored, nullptr);
}

std::vector<std::string> serve(const server::Venue& venue) {
    const server::WholeClass* whole = class_in(venue);
    auto messages = whole != nullptr ? serve_class(*whole) : std::vector<std::string>{};
    for_each_room(venue, [&](const auto& room) {
        messages.push_back(encode_state(state_with_nobody_there(*room)));
        std::ignore = write_record(record_of(*room));
    });
    return messages;
}

} // namespace kalah::fuzz
