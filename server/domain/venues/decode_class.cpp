#include "domain/classes/organising.hpp"
#include "domain/venues/reading.hpp"

namespace kalah::server::reading {
namespace {

Example example_in(const Json& json) {
    const Match line = valid(Match::replay(setup_in(json), json.value("moves", "")), "example");
    return example_after(line, text_in(json.at("id")), text_in(json.at("title")));
}

Terms terms_in(const Json& json) {
    return {setup_in(json), optional_in(json, "clock", time_control_in), optional_in(json, "example", example_in)};
}

Score score_in(const Json& json) { return {int_in(json.at(0)), int_in(json.at(1)), int_in(json.at(2))}; }

PointsSheet sheet_in(const Json& json) {
    return {wall_time_in(json.at("closed")), int_in(json.at("last_round")), int_in(json.at("last_game"))};
}

std::pair<int, int> meetings_in(const Json& json) { return {int_in(json.at(0)), int_in(json.at(1))}; }

std::set<int> ids_in(const Json& json, const char* name) {
    const std::vector<int> ids = list_in(json, name, int_in);
    return {ids.begin(), ids.end()};
}

Pupil pupil_in(const Json& json) {
    const auto met = list_in(json, "met", meetings_in);
    return {.id = int_in(json.at("id")),
            .name = text_in(json.at("name")),
            .listed = json.value("listed", false),
            .newcomer = json.value("newcomer", false),
            .removed = json.value("removed", false),
            .away = json.value("away", false),
            .device = optional_in(json, "device", digest_in),
            .claimant = optional_in(json, "claimant", digest_in),
            .link = optional_in(json, "link", digest_in),
            .link_used = json.value("link_used", false),
            .cards = list_in(json, "cards", digest_in),
            .parent_links = list_in(json, "parent_links", digest_in),
            .score = {int_in(json.at("half_points")), int_in(json.at("games")), int_in(json.at("byes"))},
            .earlier_scores = list_in(json, "earlier_scores", score_in),
            .times_odd = int_in(json.at("times_odd")),
            .south_surplus = int_in(json.at("south_surplus")),
            .met = {met.begin(), met.end()},
            .room = optional_in(json, "room", code_in),
            .has_bye = json.value("has_bye", false)};
}

template <class Read>
auto unless_null(const Json& value, Read read) {
    return value.is_null() ? std::nullopt : std::optional{read(value)};
}

Leg leg_in(const Json& json) {
    return {unless_null(json.at(0), code_in), int_in(json.at(1)), json.at(2).get<bool>(),
            unless_null(json.at(3), enum_in<Verdict>), int_in(json.at(4))};
}

Round round_in(const Json& json) {
    Round round;
    for (const Json& meeting : json) {
        round.push_back(
            {{int_in(meeting.at(0)), int_in(meeting.at(1))}, {}, unless_null(meeting.at(2), enum_in<Seat>)});
        std::transform(meeting.begin() + 3, meeting.end(), std::back_inserter(round.back().legs), leg_in);
        ensure(round.back().is_bye() || !round.back().legs.empty(), "meeting");
    }
    return round;
}

Tournament tournament_in(const Json& json) {
    return {.format = enum_in<Format>(json.at("kind")),
            .planned_rounds = int_in(json.at("planned_rounds")),
            .legs = int_in(json.at("legs")),
            .is_auto = json.value("auto", false),
            .terms = terms_in(json.at("terms")),
            .players = list_in(json, "players", int_in),
            .offers_real_boards = json.value("offers_real_boards", false),
            .at_real_boards = ids_in(json, "at_real_boards"),
            .no_shows = ids_in(json, "no_shows"),
            .rounds = list_in(json, "rounds", round_in),
            .class_round = int_in(json.at("class_round")),
            .over = json.value("over", false)};
}

} // namespace

ExampleList examples_in(const Json& json) {
    return {list_in(json, "examples", example_in), int_in(json.at("revision"))};
}

Classroom classroom_in(const Json& json, const std::string& id) {
    Classroom classroom{.id = id,
                        .title = text_in(json.at("title")),
                        .code = code_in(json.at("code")),
                        .terms = terms_in(json.at("terms")),
                        .language = json.value("language", ""),
                        .away_until = optional_in(json, "away_until", wall_time_in),
                        .teacher_devices = list_in(json, "teacher_devices", digest_in),
                        .teacher_links = list_in(json, "teacher_links", digest_in),
                        .projector_links = list_in(json, "projector_links", digest_in),
                        .audience_links = list_in(json, "audience_links", digest_in),
                        .shown = {optional_in(json, "shown_room", code_in), optional_in(json, "shown_lesson", text_in),
                                  optional_in(json, "shown_game", text_in), optional_in(json, "shown_ply", int_in),
                                  optional_in(json, "shown_example", example_in)},
                        .pupils = list_in(json, "pupils", pupil_in),
                        .last_pupil_id = int_in(json.at("last_pupil")),
                        .round = int_in(json.at("round")),
                        .round_terms = terms_in(json.at("round_terms")),
                        .practice = json.value("practice", false),
                        .sheets = list_in(json, "sheets", sheet_in),
                        .tournament = optional_in(json, "tournament", tournament_in),
                        .teacher_room = optional_in(json, "teacher_room", code_in),
                        .games_started = int_in(json.at("games_started")),
                        .touched = wall_time_in(json.at("touched"))};
    for (const ClassSwitch& each : class_switches) {
        classroom.settings.*each.setting = json.value(std::string{each.name}, false);
    }
    if (classroom.settings.returning) {
        // Format 1 has no closing time.
        classroom.returning_until =
            optional_in(json, "returning_until", wall_time_in).value_or(classroom.touched + returning_lasts);
    }
    if (classroom.tournament) {
        rank_tournament(classroom);
    }
    return classroom;
}

} // namespace kalah::server::reading
