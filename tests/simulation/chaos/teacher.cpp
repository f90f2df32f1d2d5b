#include "simulation/chaos/teacher.hpp"

#include <algorithm>
#include <utility>

#include "simulation/chaos/random_games.hpp"

namespace kalah::simulation {
namespace {

bool has_no_tournament(const Json& view) {
    return view.at("tournament").is_null() || view["tournament"].at("status") == "over";
}

/// A request to merge an entry such as "Ada 2" into "Ada", or null.
Json merge_of_namesakes(const Json& pupils) {
    for (const Json& kept : pupils) {
        for (const Json& other : pupils) {
            if (other.at("name").get<std::string>().starts_with(kept.at("name").get<std::string>() + ' ')) {
                return {{"type", "class_merge"}, {"pupil", other.at("id")}, {"into", kept.at("id")}};
            }
        }
    }
    return {};
}

} // namespace

Teacher::Teacher(World& world, Ledger& ledger, std::vector<std::string> list)
    : Person{world, ledger, "Teacher"}, list_{std::move(list)} {}

void Teacher::find_place() {
    if (admission().is_null()) {
        Json request = random_game(random());
        request.update({{"type", "class_create"}, {"title", "Year 4"}, {"key", "k"}});
        ask(std::move(request));
    }
}

void Teacher::act() {
    const Json& view = client().view(admission().at("class"));
    if (view.is_null()) {
        return;
    }
    if (has_list() && lesson_ == 1 && world().timeline.now() > first_lesson_ends_) {
        world().wall_origin += std::chrono::weeks{1};
        ++lesson_;
    }
    Json request = has_list() && random().percent(50) ? choose_chore(view) : Json{};
    if (request.is_null() && view.at("pupils").size() >= 2 && random().percent(view.at("round") == 0 ? 30 : 12)) {
        request = holds_tournaments_ && has_no_tournament(view) ? random_tournament(random()) : choose_command(view);
    }
    if (!request.is_null()) {
        request["class"] = view.at("class");
        ask(std::move(request));
    }
}

Json Teacher::choose_chore(const Json& view) {
    const Json& pupils = view.at("pupils");
    if (std::none_of(pupils.begin(), pupils.end(), [](const Json& pupil) { return pupil.contains("listed"); })) {
        return {{"type", "class_add"}, {"names", list_}};
    }
    if (std::exchange(names_shown_in_lesson_, lesson_) != lesson_) {
        return {{"type", "class_set"}, {"returning", true}};
    }
    if (!view.at("claims").empty()) {
        Json ids;
        for (const Json& claim : view["claims"]) {
            ids.push_back(claim.at("id"));
        }
        return {{"type", "class_approve"}, {"pupils", ids}, {"accept", random().percent(90)}};
    }
    if (view.contains("real_boards") && random().percent(25)) {
        return {{"type", "class_result"},
                {"room", random().pick(view["real_boards"]).at("room")},
                {"winner", random().one_of({"south", "north", "draw"})}};
    }
    return random().percent(8) ? choose_list_edit(pupils) : Json{};
}

Json Teacher::choose_list_edit(const Json& pupils) {
    if (Json merge = merge_of_namesakes(pupils); !merge.is_null() && random().percent(80)) {
        return merge;
    }
    const Json& id = random().pick(pupils).at("id");
    if (const Json& other = random().pick(pupils).at("id"); other != id && random().percent(15)) {
        return {{"type", "class_merge"}, {"pupil", id}, {"into", other}};
    }
    if (random().percent(15)) {
        return {{"type", "class_erase"}, {"pupil", id}};
    }
    return {{"type", "class_away"}, {"pupils", Json::array({id})}, {"away", random().percent(40)}};
}

Json Teacher::choose_command(const Json& view) {
    if (view.at("paused") == true || random().percent(15)) {
        return {{"type", "class_set"}, {"paused", view.at("paused") == false}};
    }
    if (!view.at("removed").empty() && random().percent(50)) {
        return {{"type", "class_readmit"}, {"pupil", view.at("removed").at(0).at("id")}};
    }
    if (random().percent(10)) {
        return {{"type", "class_remove"}, {"pupil", random().pick(view.at("pupils")).at("id")}};
    }
    if (random().percent(15)) {
        return {{"type", "class_set"}, {"free_play", random().percent(70)}};
    }
    if (!view.at("games").empty() && random().percent(40)) {
        const Json& state = random().pick(view.at("games")).at("state");
        return {{"type", random().one_of({"class_takeback", "class_end", "class_result"})},
                {"room", state.at("room")},
                {"step", state.at("step")},
                {"winner", random().one_of({"south", "north", "draw"})}};
    }
    return choose_pairing(view);
}

Json Teacher::choose_pairing(const Json& view) {
    Json request = has_no_tournament(view) && random().percent(25) ? random_game(random()) : Json::object();
    request.update({{"type", "class_pair"},
                    {"round", view.at("round")},
                    {"odd", random().one_of({"bot", "bye"})},
                    {"confirm", random().percent(50)}});
    return request;
}

} // namespace kalah::simulation
