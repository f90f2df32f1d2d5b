#include "simulation/chaos/person.hpp"

#include "simulation/world/violation.hpp"

namespace kalah::simulation {

Person::Person(World& world, Ledger& ledger, std::string name)
    : world_{world}, ledger_{ledger}, client_{world, std::move(name)} {}

void Person::take_turn(bool acting) {
    for (auto asked = unanswered_.begin(); asked != unanswered_.end();) {
        const Json* reply = client_.reply_to(asked->id);
        if (reply != nullptr && take_reply(asked->request, *reply)) {
            asked = unanswered_.erase(asked);
            continue;
        }
        if (reply != nullptr) {
            send(*asked);
        }
        ++asked;
    }
    if (!client_.connected()) {
        reconnect();
    }
    if (settled()) {
        find_place();
    }
    if (settled() && acting) {
        act();
    }
}

void Person::ask(Json request) { send(unanswered_.emplace_back(Asked{std::move(request), {}})); }

void Person::take_another_device() {
    client_.disconnect();
    client_.draw_token();
    followed_.clear();
    latest_move_ = {};
}

void Person::reconnect() {
    client_.connect(random().below(world_.node_count()));
    for (const auto& [place, request] : followed_) {
        unanswered_.remove_if([&again = request](const Asked& asked) { return asked.request == again; });
        unanswered_.push_front({request, {}});
    }
    for (Asked& asked : unanswered_) {
        send(asked);
    }
}

void Person::send(Asked& asked) {
    asked.id = client_.send(asked.request);
    ledger_.note_request(asked.id, asked.request, client_.token());
}

bool Person::take_reply(const Json& request, const Json& reply) {
    if (reply.at("type") == "joined" || reply.at("type") == "class_joined") {
        note_admission(reply);
    } else if (reply.at("type") == "found") {
        note_found(request, reply);
    }
    const std::string error = reply.at("type") == "error" ? reply.at("code") : "";
    // Only a class can take away access. Anywhere else these mean that the server has lost or misread something.
    const bool denied = error == "not_found" || error == "not_a_player" || error == "seat_taken";
    const bool may_be_removed =
        admission_.contains("class") || request.at("type") == "class_join" || request.at("type") == "class_claim";
    if (error == "bad_request" || error == "hello_first" || (denied && !may_be_removed)) {
        throw Violation{client_.name() + " sent " + request.dump() + " and got " + reply.dump()};
    }
    if (denied) {
        std::erase_if(followed_, [&](const auto& place) { return place.second == request; });
    }
    return error != "unavailable";
}

void Person::note_admission(const Json& reply) {
    if (admission_.is_null()) {
        admission_ = reply;
    }
    if (reply.contains("class")) {
        followed_[reply["class"]] = {{"type", "class_join"}, {"code", reply["class"]}};
    } else if (reply.contains("you")) {
        followed_[reply["room"]] = {{"type", "join"}, {"code", reply["room"]}};
        player_ids_[reply["room"]] = reply["you"];
    } else {
        followed_[reply["room"]] = {{"type", "watch"}, {"room", reply["room"]}};
    }
}

void Person::play_in(const std::string& room) {
    const Json& state = client_.view(room);
    if (state.is_null() || state.at("status") == "waiting") {
        return;
    }
    if (!latest_move_.is_null() && random().percent(4)) {
        ask(latest_move_);
    }
    const bool south = state.at("players").at("south").at("id") == player_ids_[room];
    Json request = choose_request(state, south ? "south" : "north");
    if (request.is_null()) {
        return;
    }
    request.update({{"room", room}, {"step", state.at("step")}, {"game", state.at("game")}});
    if (request["type"] == "move") {
        latest_move_ = request;
    }
    for (int clicks = random().percent(10) ? 2 : 1; clicks > 0; --clicks) {
        ask(request);
    }
}

Json Person::choose_request(const Json& state, const std::string& seat) {
    const Json& offer = state.at("offer");
    if (!offer.is_null() && offer.at("by") != seat && random().percent(70)) {
        return {{"type", "answer"}, {"what", offer.at("what")}, {"accept", random().percent(70)}};
    }
    if (state.at("status") == "over") {
        return random().percent(30) ? Json{{"type", "offer"}, {"what", "rematch"}} : Json{};
    }
    if (random().percent(4)) {
        return {{"type", "offer"}, {"what", random().one_of({"takeback", "takeback", "draw"})}};
    }
    if (random().percent(2)) {
        return {{"type", random().one_of({"resign", "abort", "claim", "say"})}, {"phrase", "oops"}};
    }
    if (state.at("turn") != seat && random().percent(97)) {
        return {};
    }
    if (state.at("can_swap") == true && random().percent(50)) {
        return {{"type", "swap"}};
    }
    Json move{{"type", "move"}, {"pit", state.at("legal").empty() ? Json(1) : random().pick(state.at("legal"))}};
    if (state.at("board").contains("pads")) {
        move["way"] = random().one_of({"forward", "back"});
    }
    return move;
}

} // namespace kalah::simulation
