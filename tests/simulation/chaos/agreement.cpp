#include "simulation/chaos/agreement.hpp"

#include <algorithm>

#include "simulation/world/violation.hpp"

namespace kalah::simulation {
namespace {

/// What is wrong with a state that should be final, or null.
const char* fault_in_state(const Json& state, const Ledger& ledger) {
    if (state.at("seq") != ledger.rooms().at(state.at("room")).rbegin()->first) {
        return "an old state";
    }
    if (!state.at("clock").is_null() && !state["clock"].at("running").is_null()) {
        return "a clock that never runs out";
    }
    if (state.at("status") == "playing" &&
        state.at("players").at(state.at("turn").get<std::string>()).contains("bot")) {
        return "a computer that never moves";
    }
    const auto is_here = [](const Json& player) { return !player.is_null() && player.at("connected") == true; };
    const bool all_here = std::all_of(state.at("players").begin(), state.at("players").end(), is_here);
    if (!state.contains("class") && (!all_here || state.at("spectators") != 1)) {
        return "the wrong people present";
    }
    return nullptr;
}

/// A device has two pupils if one is readmitted while it waits to join afresh. It then shows the room of either.
const char* fault_in_pupils_view(const Json& view, const Json& teachers) {
    const Json& pupils = teachers.at("pupils");
    bool agrees = teachers.at("round") == view.at("round") && teachers.at("paused") == view.at("paused");
    bool is_own_room = false;
    for (const Json& me : view.at("you")) {
        const auto listed = std::find_if(pupils.begin(), pupils.end(),
                                         [&](const Json& pupil) { return pupil.at("id") == me.at("id"); });
        agrees = agrees && listed != pupils.end() && listed->at("connected") == true &&
                 listed->at("points") == me.at("points");
        is_own_room = is_own_room || (agrees && listed->at("room") == view.at("room"));
    }
    return agrees && is_own_room ? nullptr : "a class unlike the teacher's";
}

/// Whether the stored list gives this device the place in which its view shows it.
bool is_own_place(const Json& view, const Client& client, const Ledger& ledger) {
    const auto device = server::PlayerId::of(client.token());
    return std::ranges::any_of(ledger.roll().classroom()->pupils, [&](const server::Pupil& pupil) {
        return view.at("role") == "waiting"
                   ? pupil.claimant == device && view.at("name") == pupil.name
                   : pupil.device == device && !pupil.removed && view.at("you").at(0).at("id") == pupil.id;
    });
}

const char* fault_in_view(const Json& view, const Client& client, const Json& teachers, const Ledger& ledger) {
    if (view.at("type") == "state") {
        return fault_in_state(view, ledger);
    }
    if (view.at("role") != "teacher") {
        if (!is_own_place(view, client, ledger)) {
            return "a place in the class that is not theirs";
        }
        return view.at("role") == "pupil" ? fault_in_pupils_view(view, teachers) : nullptr;
    }
    if (!ledger.roll().is_up_to_date(view)) {
        return "an old class list";
    }
    for (const Json& game : view.at("games")) {
        if (const char* fault = fault_in_state(game.at("state"), ledger)) {
            return fault;
        }
    }
    return nullptr;
}

std::vector<std::string> actions_in(const Json& record) {
    std::vector<std::string> actions;
    for (const Json& move : record.at("moves")) {
        actions.push_back(move.contains("swap") ? "swap" : move.at("pit").dump() + move.value("way", "").substr(0, 1));
    }
    return actions;
}

} // namespace

std::optional<std::string> disagreement(const Cast& cast, const Ledger& ledger) {
    Json teachers; // The teacher comes before the pupils.
    for (const auto& person : cast) {
        const Client& client = person->client();
        if (!person->settled()) {
            return client.name() + " is still waiting for a reply.";
        }
        const bool is_pupil = person->admission().contains("role") && person->admission()["role"] != "teacher";
        for (const auto& [place, request] : person->followed()) {
            const Json& view = client.view(place);
            if (view.is_null() && !is_pupil) {
                return client.name() + " has been sent nothing about " + place + ".";
            }
            if (view.contains("role") && !is_pupil) {
                teachers = view;
            }
            if (const char* fault = view.is_null() ? nullptr : fault_in_view(view, client, teachers, ledger)) {
                return client.name() + " sees " + fault + ": " + view.dump();
            }
        }
    }
    return std::nullopt;
}

void check_records_after_restart(World& world, const Ledger& ledger) {
    for (std::size_t node = 0; node < world.node_count(); ++node) {
        world.crash(node);
    }
    world.start_all();
    std::map<std::string, RoomEntry> games;
    for (const auto& [room, history] : ledger.rooms()) {
        for (const auto& [seq, entry] : history) {
            games[entry.game] = entry;
        }
    }
    for (const auto& [game, entry] : games) {
        const auto response = world.get({.path = "/api/games/" + game});
        const Json record = Json::parse(response.body);
        const bool as_expected = entry.in_class ? response.status == 404
                                                : response.status == 200 && actions_in(record) == entry.actions &&
                                                      record.at("result") == entry.result &&
                                                      variant_in(record.at("rules")) == entry.variant;
        if (!as_expected) {
            throw Violation{"After a restart, the record of " + game + " is " + response.body};
        }
    }
}

} // namespace kalah::simulation
