#include <algorithm>

#include "domain/venues/codec.hpp"
#include "domain/venues/writing.hpp"

namespace kalah::server {

// These overloads are static rather than in an unnamed namespace, which argument-dependent lookup would not search.

static void write_example(JsonWriter& out, const Example& example) {
    out.object([&] {
        out.field("id", example.id);
        out.field("title", example.title);
        write_setup(out, example.setup);
        if (!example.moves.empty()) {
            out.field("moves", example.moves);
        }
    });
}

static void write_json(JsonWriter& out, const Terms& terms) {
    out.object([&] {
        write_setup(out, terms.setup);
        out.field_if("clock", terms.clock);
        if (terms.example) {
            write_example(out.key("example"), *terms.example);
        }
    });
}

static void write_json(JsonWriter& out, const Score& score) {
    out.array([&] {
        out.integer(score.half_points);
        out.integer(score.games);
        out.integer(score.byes);
    });
}

static void write_json(JsonWriter& out, const PointsSheet& sheet) {
    out.object([&] {
        out.field("closed", sheet.closed.time_since_epoch().count());
        out.field("last_round", sheet.last_round);
        out.field("last_game", sheet.last_game);
    });
}

static void write_json(JsonWriter& out, const Pupil& pupil) {
    out.object([&] {
        out.field("id", pupil.id);
        out.field("name", pupil.name);
        out.field_if("device", pupil.device);
        out.field_if("claimant", pupil.claimant);
        out.field_if("link", pupil.link);
        out.flag("link_used", pupil.link_used);
        out.field("parent_links", pupil.parent_links);
        out.flag("removed", pupil.removed);
        out.field("half_points", pupil.score.half_points);
        out.field("games", pupil.score.games);
        out.field("byes", pupil.score.byes);
        out.field("times_odd", pupil.times_odd);
        out.field("south_surplus", pupil.south_surplus);
        out.key("met").array([&] {
            for (const auto& meetings : pupil.met) {
                out.array([&] {
                    out.integer(meetings.first);
                    out.integer(meetings.second);
                });
            }
        });
        out.field_if("room", pupil.room);
        out.flag("has_bye", pupil.has_bye);
        out.flag("listed", pupil.listed);
        out.flag("newcomer", pupil.newcomer);
        out.flag("away", pupil.away);
        if (!pupil.cards.empty()) {
            out.field("cards", pupil.cards);
        }
        if (!pupil.earlier_scores.empty()) {
            out.field("earlier_scores", pupil.earlier_scores);
        }
    });
}

// A long tournament has thousands of these, so they are lists and not objects.

static void write_json(JsonWriter& out, const Leg& leg) {
    out.array([&] {
        write_json(out, leg.room);
        out.integer(leg.number);
        write_json(out, leg.over);
        write_json(out, leg.verdict);
        out.integer(leg.lead);
    });
}

static void write_json(JsonWriter& out, const Meeting& meeting) {
    out.array([&] {
        out.integer(meeting.ids.south);
        out.integer(meeting.ids.north);
        write_json(out, meeting.forfeited_by);
        for (const Leg& leg : meeting.legs) {
            write_json(out, leg);
        }
    });
}

static void write_json(JsonWriter& out, const Tournament& tournament) {
    out.object([&] {
        out.field("kind", tournament.format);
        out.field("planned_rounds", tournament.planned_rounds);
        out.field("legs", tournament.legs);
        out.flag("auto", tournament.is_auto);
        out.field("terms", tournament.terms);
        out.field("players", tournament.players);
        out.flag("offers_real_boards", tournament.offers_real_boards);
        out.field("at_real_boards", std::vector(tournament.at_real_boards.begin(), tournament.at_real_boards.end()));
        out.field("no_shows", std::vector(tournament.no_shows.begin(), tournament.no_shows.end()));
        out.field("rounds", tournament.rounds);
        out.field("class_round", tournament.class_round);
        out.flag("over", tournament.over);
    });
}

constexpr int examples_format = 2;

std::string encode_examples(const ExampleList& examples) {
    return JsonWriter::document([&](JsonWriter& out) {
        out.field("format", examples_format);
        out.field("revision", examples.revision());
        out.key("examples").array([&] {
            for (const Example& example : examples.all()) {
                write_example(out, example);
            }
        });
    });
}

int format_for(const Classroom& classroom) {
    constexpr std::size_t switches_in_format_1 = 7;
    const auto is_on = [&](const ClassSwitch& each) { return classroom.settings.*each.setting; };
    if (std::any_of(class_switches.begin() + switches_in_format_1, class_switches.end(), is_on) ||
        !classroom.language.empty()) {
        return 2;
    }
    // Only a class that has saved an example can show one, or start a round from one.
    if (classroom.examples.revision() > 0) {
        return examples_format;
    }
    const auto has_more = [](const Pupil& pupil) { return pupil.listed || pupil.newcomer || !pupil.cards.empty(); };
    const bool is_marked = classroom.returning_until || classroom.away_until || classroom.practice ||
                           edition_of(classroom) > first_edition;
    const bool shows_more =
        classroom.shown.game || classroom.shown.ply || classroom.tournament || !classroom.audience_links.empty();
    return is_marked || shows_more || !classroom.sheets.empty() || std::ranges::any_of(classroom.pupils, has_more) ? 2
                                                                                                                   : 1;
}

void write_stored_class(JsonWriter& out, const Classroom& classroom) {
    out.field("title", classroom.title);
    out.field("code", classroom.code);
    out.field("terms", classroom.terms);
    for (const ClassSwitch& each : class_switches) {
        out.flag(each.name, classroom.settings.*each.setting);
    }
    if (!classroom.language.empty()) {
        out.field("language", classroom.language);
    }
    if (classroom.returning_until) {
        write_time(out, "returning_until", *classroom.returning_until);
    }
    if (classroom.away_until) {
        write_time(out, "away_until", *classroom.away_until);
    }
    out.field("teacher_devices", classroom.teacher_devices);
    out.field("teacher_links", classroom.teacher_links);
    out.field("projector_links", classroom.projector_links);
    if (!classroom.audience_links.empty()) {
        out.field("audience_links", classroom.audience_links);
    }
    out.field_if("shown_room", classroom.shown.room);
    out.field_if("shown_lesson", classroom.shown.lesson);
    out.field_if("shown_game", classroom.shown.game);
    out.field_if("shown_ply", classroom.shown.ply);
    if (classroom.shown.example) {
        write_example(out.key("shown_example"), *classroom.shown.example);
    }
    out.field("pupils", classroom.pupils);
    out.field("last_pupil", classroom.last_pupil_id);
    out.field("round", classroom.round);
    out.field("round_terms", classroom.round_terms);
    out.flag("practice", classroom.practice);
    if (!classroom.sheets.empty()) {
        out.field("sheets", classroom.sheets);
    }
    out.field_if("tournament", classroom.tournament);
    out.field_if("teacher_room", classroom.teacher_room);
    out.field("games_started", classroom.games_started);
    write_time(out, "touched", classroom.touched);
}

} // namespace kalah::server
