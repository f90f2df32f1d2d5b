#include <kalah/protocol/incoming.hpp>

#include <kalah/protocol/text.hpp>

#include "shapes/view_shapes.hpp"

namespace kalah::protocol {
namespace {

std::vector<State> states_of(const std::vector<view::GridGame>& games) {
    std::vector<State> states;
    std::ranges::transform(games, std::back_inserter(states), &view::GridGame::state);
    return states;
}

ClassDigest digest_of(const ClassView& whole) {
    ClassDigest digest{whole.class_id, whole.title, whole.round, whole.paused};
    digest.tournament = whole.tournament;
    if (const auto* teacher = std::get_if<view::ForTeacher>(&whole.details)) {
        digest.code = teacher->code;
        digest.room = teacher->room;
        digest.games = states_of(teacher->games);
        for (const view::TaughtPupil& each : teacher->pupils) {
            digest.pupils.push_back({each.pupil.name, each.pupil.connected, each.points.halves / 2.0, each.bye});
        }
    } else if (const auto* projector = std::get_if<view::ForProjector>(&whole.details)) {
        digest.code = projector->code;
        digest.games = states_of(projector->games);
    } else if (const auto* pupil = std::get_if<view::ForPupil>(&whole.details)) {
        digest.bye = pupil->bye;
        digest.room = pupil->room;
        for (const view::OwnPupil& each : pupil->you) {
            digest.pupils.push_back({.name = each.standing.name, .points = each.standing.points.halves / 2.0});
        }
    }
    return digest;
}

void read_message(const FieldReader& f, ServerMessage& message) {
    if (const FieldReader id = f["id"]; id && id.json().is<std::string_view>()) {
        read_json(id, message.id.emplace().emplace<std::string>());
    } else if (id) {
        message.id = id.integer(constraint::Range{INT64_MIN, INT64_MAX});
    }
    const std::string_view type = f["type"].text();
    if (type == "state") {
        describe(f, message.body.emplace<State>());
    } else if (type == "class") {
        ClassView whole;
        describe(f, whole);
        message.body = digest_of(whole);
    } else if (Reply reply; f.one_of("type", reply, reply_shapes)) {
        message.body = std::move(reply);
    }
}

template <class T>
Expected<T> decode_as(std::string_view bytes, const auto& read) {
    T value;
    return in_english(read_document(bytes, [&](const FieldReader& f) { read(f, value); })).map([&] {
        return std::move(value);
    });
}

template <class Item>
Expected<ListPage<Item>> decode_page(std::string_view body, std::string_view list) {
    return decode_as<ListPage<Item>>(body, [list](const FieldReader& f, ListPage<Item>& page) {
        f.required(list, page.items);
        f.nullable("next", page.next);
    });
}

} // namespace

Expected<ServerMessage> decode_server_message(std::string_view frame) {
    return decode_as<ServerMessage>(frame, read_message);
}

Expected<ClassView> decode_view(std::string_view frame) {
    return decode_as<ClassView>(frame, [](const FieldReader& f, ClassView& whole) { describe(f, whole); });
}

Expected<ListPage<State>> decode_lobby(std::string_view body) { return decode_page<State>(body, "rooms"); }

Expected<ListPage<HistoryEntry>> decode_history(std::string_view body) {
    return decode_page<HistoryEntry>(body, "games");
}

Expected<ListPage<TableEntry>> decode_tables(std::string_view body) { return decode_page<TableEntry>(body, "tables"); }

std::string json_line(std::string_view json) {
    // In valid JSON these three occur only between values.
    std::string line{json};
    std::erase_if(line, [](char c) { return c == '\n' || c == '\r' || c == '\t'; });
    return printable(line);
}

} // namespace kalah::protocol
