#include <kalah/protocol/incoming.hpp>

#include "domain/rooms/view.hpp"
#include "domain/venues/codec.hpp"
#include "domain/venues/reading.hpp"

// The readers throw on a body that they cannot read, and the public functions turn that into an error.
namespace kalah::server {
namespace reading {

Setup setup_in(const Json& json) {
    RuleChoices choices{.position = optional_in(json, "position", text_in)};
    if (const auto rules = json.find("rules"); rules != json.end()) {
        for (const auto& [name, value] : rules->items()) {
            choices = valid(try_with_choice(choices, name, value.is_string() ? text_in(value) : value.dump()), "rules");
        }
    }
    return valid(make_setup(choices), "rules");
}

TimeControl time_control_in(const Json& json) {
    return valid(make_time_control(int_in(json.at("initial")), int_in(json.at("increment"))), "clock");
}

namespace {

Json parse_versioned(std::string_view text) {
    Json json = Json::parse(text, nullptr, false);
    ensure(json.is_object(), "JSON");
    if (int_in(json.at("format")) > newest_format) {
        throw std::runtime_error{"it was written by a newer release"};
    }
    return json;
}

Millis time_left_in(const Json& json) {
    ensure(long_in(json) >= 0, "clock");
    return Millis{long_in(json)};
}

BySeat<Millis> both_times_in(const Json& json) { return {time_left_in(json.at(0)), time_left_in(json.at(1))}; }

Clock clock_in(const Json& json) {
    Clock clock{time_control_in(json.at("control")), both_times_in(json.at("banked"))};
    if (const auto seat = optional_in(json, "running", enum_in<Seat>)) {
        clock.running = {*seat, service_time_in(json.at("since"))};
    }
    return clock;
}

Predecessor predecessor_in(const Json& json) {
    return {text_in(json.at("name")), list_in(json, "devices", digest_in), size_in(json.at("plies"))};
}

Subscriber subscriber_in(const Json& json) {
    return {digest_in(json.at("device")),
            {text_in(json.at("endpoint")), text_in(json.at("p256dh")), text_in(json.at("auth"))}};
}

std::array<int, 3> offer_counts_in(const Json& json) {
    return {int_in(json.at(0)), int_in(json.at(1)), int_in(json.at(2))};
}

Member member_in(const Json& json) {
    return {.id = int_in(json.at("id")),
            .name = text_in(json.at("name")),
            .devices = list_in(json, "devices", digest_in),
            .link = optional_in(json, "link", digest_in),
            .bot = optional_in(json, "bot", int_in),
            .half_points = optional_in(json, "half_points", int_in).value_or(0),
            .unaccepted_offers = optional_in(json, "offers", offer_counts_in).value_or(Member{}.unaccepted_offers),
            .last_offer = optional_in(json, "last_offer", long_in).value_or(0),
            .predecessors = list_in(json, "predecessors", predecessor_in),
            .subscribers = list_in(json, "subscribers", subscriber_in)};
}

Deed deed_in(const Json& json) {
    return {long_in(json.at(0)), int_in(json.at(1)), valid(parse_action(text_in(json.at(2))), "move")};
}

BySeat<int> stores_in(const Json& json) { return {int_in(json.at("south")), int_in(json.at("north"))}; }

ClassGame class_game_in(const Json& json) {
    return {text_in(json.at("id")),        int_in(json.at("round")),           int_in(json.at("number")),
            json.value("practice", false), optional_in(json, "table", int_in), optional_in(json, "counted", stores_in)};
}

protocol::OpenOffer offer_in(const Json& json) {
    return {enum_in<OfferKind>(json.at("what")), enum_in<Seat>(json.at("by"))};
}

Result result_in(const Json& json) {
    return {optional_in(json, "winner", enum_in<Seat>), enum_in<Reason>(json.at("reason"))};
}

/// Checks what the rest of the server takes for granted.
void ensure_coherent(const Room& room) {
    const std::size_t plies = room.match.plies().size();
    const bool full = room.seats.south && room.seats.north;
    const std::size_t readings = room.clock_history.size();
    const bool has_its_readings =
        !room.clock || (edition_of(room) > first_edition ? readings <= plies : readings == plies);
    ensure(room.unbroken_from <= plies && has_its_readings, "history");
    ensure(room.result || (room.match.game().turn() && !room.scored), "result");
    ensure(full || (plies == 0 && !room.in_class && !room.offer && !room.scored), "seats");
    ensure(room.host || room.in_class, "host");
}

/// Format 1 marks a room as `reinvited` without saying for which seat. With two guests, that invite lapses.
std::optional<int> only_guest_in(const Room& room) {
    const auto& [south, north] = room.seats;
    if (status_of(room) != Status::playing || is_host(room, *south) == is_host(room, *north)) {
        return std::nullopt;
    }
    return is_host(room, *south) ? north->id : south->id;
}

Room room_without_moves_in(const Json& json) {
    return {.code = code_in(json.at("code")),
            .invite = optional_in(json, "invite", code_in),
            .invite_replaces = optional_in(json, "invite_replaces", int_in),
            .host = optional_in(json, "host", digest_in),
            .in_class = optional_in(json, "in_class", class_game_in),
            .listed = json.value("listed", false),
            .paused = json.value("paused", false),
            .seats = {optional_in(json, "south", member_in), optional_in(json, "north", member_in)},
            .last_member_id = int_in(json.at("last_member")),
            .seq = long_in(json.at("seq")),
            .touched = wall_time_in(json.at("touched")),
            .step = long_in(json.at("step")),
            .moved_at = service_time_in(json.at("moved_at")),
            .unbroken_from = optional_in(json, "unbroken_from", size_in).value_or(0),
            .older_deeds = list_in(json, "older_deeds", deed_in),
            .game_number = int_in(json.at("game")),
            .started = wall_time_in(json.at("started")),
            .match = Match{setup_in(json)},
            .clock = optional_in(json, "clock", clock_in),
            .offer = optional_in(json, "offer", offer_in),
            .result = optional_in(json, "result", result_in),
            .scored = json.value("scored", false),
            .offer_withdrawn = json.value("offer_withdrawn", false),
            .put_away_by = list_in(json, "put_away_by", digest_in)};
}

Room room_in(const Json& json) {
    Room room = room_without_moves_in(json);
    room.match = valid(Match::replay(room.match.setup(), text_in(json.at("moves"))), "moves");
    if (room.clock) {
        room.clock_history = list_in(json.at("clock"), "history", both_times_in);
    }
    ensure_coherent(room);
    if (json.value("reinvited", false)) {
        room.invite_replaces = only_guest_in(room);
    }
    return room;
}

protocol::State state_in(const Json& json) {
    return std::get<protocol::State>(valid(protocol::decode_server_message(json.dump()), "state").body);
}

GameSummary summary_in(const Json& json) {
    const auto summary = json.find("summary");
    if (summary == json.end()) {
        const Room room = room_in(json);
        return {room, room.match.game(),
                is_in_lobby(room) ? std::optional{state_of(room, {}, room.moved_at)} : std::nullopt};
    }
    Room room = room_without_moves_in(json);
    const Game board = valid(Game::parse(text_in(summary->at("position")), room.match.setup().rules), "position");
    return {std::move(room), board, optional_in(*summary, "state", state_in)};
}

/// What a class keeps in its `class_room` rows.
struct ClassRows {
    Rooms rooms;
    ExampleList examples;
};

/// The rows that were known, with those that the store has sent since.
ClassRows class_rows_in(const StoredVenue& stored, const WholeClass* known) {
    ClassRows rows = known != nullptr ? ClassRows{known->rooms, known->classroom->examples} : ClassRows{};
    for (const std::string& text : stored.parts) {
        const Json json = parse_versioned(text);
        if (json.contains("examples")) {
            rows.examples = examples_in(json);
            continue;
        }
        auto room = std::make_shared<const Room>(room_in(json));
        ensure(room->in_class.has_value(), "class room");
        rows.rooms[room->code] = room;
    }
    return rows;
}

WholeClass whole_class_in(const Json& body, const StoredVenue& stored, const WholeClass* known) {
    Classroom classroom = classroom_in(body.at("class"), stored.id);
    const ClassRows at_hand = class_rows_in(stored, known);
    classroom.examples = at_hand.examples;
    WholeClass whole{std::make_shared<const Classroom>(std::move(classroom))};
    if (known != nullptr) {
        whole.revision = known->revision + (*known->classroom == *whole.classroom ? 0 : 1);
    }
    for (const Code code : list_in(body, "rooms", code_in)) {
        whole.rooms.emplace(code, at_hand.rooms.at(code));
    }
    return whole;
}

/// The store sends the row only if it has changed since the known version.
FiledDeeds filed_deeds_in(const StoredVenue& stored, const Room* known) {
    if (stored.parts.empty()) {
        return known != nullptr ? known->filed_deeds : FiledDeeds{};
    }
    return FiledDeeds{list_in(parse_versioned(stored.parts.front()), "deeds", deed_in)};
}

Venue venue_in(const StoredVenue& stored, const Venue* known) {
    const WholeClass* known_class = known != nullptr ? class_in(*known) : nullptr;
    if (!stored.body) {
        ensure(known_class != nullptr, "body");
        return {known->id,
                WholeClass{known_class->classroom, class_rows_in(stored, known_class).rooms, known_class->revision},
                known->filed};
    }
    const Json json = parse_versioned(*stored.body);
    const WallTime filed = wall_time_in(json.at("filed"));
    if (json.contains("class")) {
        return {stored.id, whole_class_in(json, stored, known_class), filed};
    }
    Room room = room_in(json);
    room.filed_deeds = filed_deeds_in(stored, known != nullptr ? private_room_in(*known) : nullptr);
    return {stored.id, PrivateRoom{std::make_shared<const Room>(std::move(room))}, filed};
}

template <class Read>
auto readable(const Read& read) -> Expected<decltype(read())> {
    try {
        return read();
    } catch (const std::exception& error) {
        return failure(error.what());
    }
}

} // namespace
} // namespace reading

using namespace reading;

Expected<Venue> decode_venue(const StoredVenue& stored, const Venue* known) {
    return readable([&] { return venue_in(stored, known); });
}

Expected<Classroom> decode_classroom(const VenueId& id, std::string_view body) {
    return readable([&] { return classroom_in(parse_versioned(body).at("class"), id); });
}

Expected<Room> decode_room(std::string_view text) {
    return readable([&] { return room_in(parse_versioned(text)); });
}

Expected<GameSummary> decode_summary(std::string_view text) {
    return readable([&] { return summary_in(parse_versioned(text)); });
}

std::optional<WallTime> last_use_in(std::string_view body) {
    const auto date = readable([&] {
        const Json json = Json::parse(body);
        return wall_time_in(json.value("class", json).at("touched"));
    });
    return date ? std::optional{*date} : std::nullopt;
}

} // namespace kalah::server
