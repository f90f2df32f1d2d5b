#include "simulation/chaos/pupil.hpp"

#include <algorithm>
#include <utility>

namespace kalah::simulation {

void Pupil::find_place() {
    if (teacher_.admission().is_null()) {
        return;
    }
    if (const Json room = own_room(); !room.is_null() && client().view(room).is_null()) {
        ask({{"type", "join"}, {"code", room}});
    }
}

void Pupil::act() {
    if (teacher_.admission().is_null()) {
        return;
    }
    if (std::exchange(lesson_, teacher_.lesson()) != teacher_.lesson() && random().percent(60)) {
        take_another_device();
    } else if (class_view().is_null()) {
        enter_class();
    } else if (const Json room = own_room(); !room.is_null()) {
        play_in(room);
    }
}

void Pupil::enter_class() {
    const Json& code = teacher_.admission().at("code");
    if (!teacher_.has_list()) {
        ask({{"type", "class_join"}, {"code", code}});
    } else if (random().percent(50)) {
        Json lookup{{"type", "lookup"}, {"code", code}};
        if (random().percent(10)) {
            lookup["name"] = client().name();
        }
        ask(std::move(lookup));
    }
}

void Pupil::note_found(const Json& lookup, const Json& found) {
    const Json names = found.value("pupils", Json::array());
    const auto own = std::find_if(names.begin(), names.end(),
                                  [&](const Json& pupil) { return pupil.at("name") == client().name(); });
    if (found.at("member") == true) {
        ask({{"type", "class_join"}, {"code", found.at("class")}});
    } else if (own != names.end() && random().percent(90)) {
        Json claim = lookup;
        claim.update({{"type", "class_claim"}, {"pupil", own->at("id")}});
        ask(std::move(claim));
    } else if (random().percent(own != names.end() ? 100 : 4)) {
        // Typing a name that is on the list gives the teacher two entries to merge.
        ask({{"type", "class_join"}, {"code", lookup.at("code")}, {"ask", random().percent(50)}});
    }
}

} // namespace kalah::simulation
