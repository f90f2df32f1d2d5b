#include "simulation/chaos/ledger.hpp"

#include <algorithm>

#include "domain/classes/enrolment.hpp"
#include "domain/venues/codec.hpp"
#include "simulation/chaos/scores.hpp"
#include "simulation/world/violation.hpp"

namespace kalah::simulation {
namespace {

bool starts_with_actions(const RoomEntry& longer, const RoomEntry& shorter) {
    return std::ranges::mismatch(shorter.actions, longer.actions).in1 == shorter.actions.end();
}

bool shows(const Json& state, const RoomEntry& entry) {
    const Json& board = state.at("board");
    return state.at("step") == entry.step && state.at("game") == entry.game && state.at("moves") == entry.moves &&
           state.at("result") == entry.result && state.at("offer") == entry.offer &&
           variant_in(state.at("rules")) == entry.variant && board.at("south").at("store") == entry.stores.south &&
           board.at("north").at("store") == entry.stores.north;
}

} // namespace

Ledger::Ledger(Environment& environment, Tally& tally) : environment_{environment}, tally_{tally} {
    environment_.on_stored = [this](const server::Commit& commit) { note_stored(commit); };
    environment_.on_sent = [this](const Json& message) { check_sent(message); };
}

Ledger::~Ledger() {
    environment_.on_stored = [](const server::Commit&) {};
    environment_.on_sent = [](const Json&) {};
}

void Ledger::note_request(const std::string& id, const Json& request, const std::string& token) {
    const std::string type = request.at("type");
    if (request.contains("rules")) {
        (type == "create" ? asked_for_rooms_ : asked_for_class_).insert(variant_in(request["rules"]));
    }
    roll_.note_request(id, request, token);
    if (type == "move" || type == "swap") {
        const std::string way = request.value("way", "").substr(0, 1);
        const Intent intent{request.at("room"), request.at("step"),
                            request.contains("pit") ? request["pit"].dump() + way : "swap"};
        intents_by_id_[id] = intent;
        requested_.insert(intent);
    }
}

void Ledger::note_stored(const server::Commit& commit) {
    ++tally_["commits"];
    const bool is_class = server::is_class_id(commit.venue);
    if (commit.body && is_class) {
        note_class(commit);
    } else if (commit.body) {
        note_room(*commit.body);
    }
    for (const server::IndexRow& row : commit.put) {
        if (row.index == server::Index::class_room || row.index == server::Index::record) {
            note_room(row.value);
        }
    }
    if (is_class) {
        check_scores(roll_.classroom().value(), rooms_);
    }
}

void Ledger::note_class(const server::Commit& commit) {
    auto classroom = server::decode_classroom(commit.venue, *commit.body);
    if (!classroom) {
        throw Violation{"A stored class cannot be read back: " + classroom.error() + " " + *commit.body};
    }
    if (classroom->tournament) {
        coverage_.note(*classroom->tournament);
    }
    roll_.note_stored(std::move(*classroom));
}

void Ledger::note_room(std::string_view stored) {
    const auto room = server::decode_room(stored);
    if (!room) {
        throw Violation{"A stored room cannot be read back: " + room.error() + " " + std::string{stored}};
    }
    RoomHistory& history = rooms_[room->code.text()];
    RoomEntry entry = entry_for(*room);
    if (history.empty()) {
        check_opening(entry);
    } else if (room->seq > history.rbegin()->first) {
        note_change(room->code.text(), latest_in(history), entry);
    } else if (!history.contains(room->seq) || !is_same_but_for_merges(history[room->seq], entry)) {
        throw Violation{"A room's past was rewritten: " + std::string{stored}};
    }
    coverage_.note(*room);
    history[room->seq] = std::move(entry);
}

void Ledger::check_opening(const RoomEntry& entry) const {
    if (!(entry.in_class ? asked_for_class_ : asked_for_rooms_).contains(entry.variant)) {
        throw Violation{"Nobody asked for the rules of " + entry.game};
    }
    const auto is_left_out = [&](Seat seat) {
        const server::Pupil* pupil = find_pupil(roll_.classroom().value(), entry.members[seat].value());
        return pupil != nullptr ? !pupil->is_enrolled() || pupil->away : entry.members[seat] > server::teacher_member;
    };
    if (entry.in_class && std::ranges::any_of(both_seats, is_left_out)) {
        throw Violation{entry.game + " seats a pupil who is away, or not in the class."};
    }
}

bool Ledger::is_same_but_for_merges(RoomEntry before, const RoomEntry& after) const {
    for (const Seat seat : both_seats) {
        if (before.in_class && roll_.was_merged(before.members[seat].value(), after.members[seat].value())) {
            before.members[seat] = after.members[seat];
        }
    }
    return before == after;
}

void Ledger::note_change(const std::string& room, const RoomEntry& before, const RoomEntry& after) {
    if (after.variant != before.variant) {
        throw Violation{"The rules of " + before.game + " changed."};
    }
    const bool same_game = after.game == before.game;
    const bool one_step = after.step == before.step + 1;
    if (same_game && !before.result.is_null() && after.result != before.result && !after.in_class) {
        throw Violation{"The result of " + before.game + " changed to " + after.result.dump()};
    }
    if (same_game && one_step && after.actions.size() == before.actions.size() + 1 &&
        starts_with_actions(after, before)) {
        const Intent made{room, before.step, after.actions.back()};
        if (!before.computer_to_move && !requested_.contains(made)) {
            throw Violation{"Nobody asked for the last move of \"" + after.moves + "\" in " + after.game};
        }
        stored_.insert(made);
        return;
    }
    const bool untouched = same_game && after.step == before.step && after.actions == before.actions;
    const bool was_offered = !before.offer.is_null() || before.in_class || before.against_computer;
    const bool taken_back = same_game && one_step && was_offered && starts_with_actions(before, after);
    const bool rematch = !same_game && one_step && was_offered && !before.result.is_null() && after.actions.empty();
    if (!untouched && !taken_back && !rematch) {
        throw Violation{before.game + " went from \"" + before.moves + "\" to \"" + after.moves + "\""};
    }
}

void Ledger::check_sent(const Json& message) {
    const auto& type = message.at("type").get_ref<const std::string&>();
    if (type == "state") {
        check_shown(message);
    } else if (message.contains("games")) {
        roll_.check_shown(message);
        for (const Json& game : message["games"]) {
            check_shown(game.at("state"));
        }
    } else if (type == "joined" && !rooms_.contains(message.at("room"))) {
        throw Violation{"A room was announced that is not stored: " + message.dump()};
    } else if (type == "ok" && intents_by_id_.contains(message.at("id"))) {
        check_confirmed(intents_by_id_[message["id"]]);
    } else if (type == "ok" || type == "class_joined") {
        roll_.check_reply(message);
    }
}

void Ledger::check_confirmed(const Intent& intent) {
    if (!stored_.contains(intent)) {
        throw Violation{"A move was confirmed that is not stored: " + intent.action + " at step " +
                        std::to_string(intent.step) + " of " + intent.room};
    }
    if (confirmed_.insert(intent).second) {
        ++tally_["confirmed moves"];
    }
}

void Ledger::check_shown(const Json& state) const {
    const auto history = rooms_.find(state.at("room"));
    const std::int64_t seq = state.at("seq");
    if (history == rooms_.end() || !history->second.contains(seq) || !shows(state, history->second.at(seq))) {
        throw Violation{"A state was shown that is not stored: " + state.dump()};
    }
}

} // namespace kalah::simulation
