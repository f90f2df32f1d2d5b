#include "simulation/chaos/roll_ledger.hpp"

#include <algorithm>

#include "simulation/world/violation.hpp"

namespace kalah::simulation {

void RollLedger::note_request(const std::string& id, const Json& request, const std::string& token) {
    const std::string type = request.at("type");
    if (type == "class_add") {
        lists_by_id_[id] = request.at("names").get<Names>();
    } else if (type == "class_claim") {
        const Claim claim{server::PlayerId::of(token), request.at("pupil").get<int>()};
        claims_by_id_[id] = claim;
        (request.contains("name") ? typed_ : tapped_).insert(claim);
    } else if (type == "class_approve" && request.at("accept").get<bool>()) {
        approvals_asked_.merge(request.at("pupils").get<std::set<int>>());
    } else if (type == "class_erase") {
        erasures_asked_.insert(request.at("pupil").get<int>());
    } else if (type == "class_merge") {
        merges_asked_.emplace(request.at("pupil").get<int>(), request.at("into").get<int>());
    }
}

void RollLedger::note_stored(server::Classroom after) {
    if (classroom_) {
        note_pasted(after);
        note_departures(after);
        for (const server::Pupil& pupil : after.pupils) {
            const server::Pupil* before = find_pupil(*classroom_, pupil.id);
            if (before != nullptr && pupil.claimant && pupil.claimant != before->claimant) {
                note_claim(pupil, after.touched);
            }
            if (before != nullptr && pupil.device && pupil.device != before->device) {
                note_new_device(*before, after);
            }
        }
    }
    listings_.insert(listing_of(after));
    classroom_ = std::move(after);
}

void RollLedger::note_pasted(const server::Classroom& after) {
    Names added;
    for (const server::Pupil& pupil : after.pupils) {
        if (pupil.listed && find_pupil(*classroom_, pupil.id) == nullptr) {
            // A name that is taken gains a number.
            added.push_back(pupil.name.substr(0, pupil.name.find(' ')));
        }
    }
    if (added.empty()) {
        return;
    }
    if (std::ranges::none_of(lists_by_id_, [&](const auto& pasted) { return pasted.second == added; })) {
        throw Violation{"Nobody pasted the list " + Json(added).dump()};
    }
    lists_stored_.insert(added);
    ++tally_["pasted lists"];
}

void RollLedger::note_departures(const server::Classroom& after) {
    for (const server::Pupil& pupil : classroom_->pupils) {
        if (pupil.newcomer || find_pupil(after, pupil.id) != nullptr) {
            continue;
        }
        if (std::ranges::any_of(merges_asked_, [&](const auto& merge) { return merge.first == pupil.id; })) {
            ++tally_["merged pupils"];
        } else if (erasures_asked_.contains(pupil.id)) {
            ++tally_["erased pupils"];
        } else {
            throw Violation{pupil.name + " has vanished from the class list."};
        }
    }
}

void RollLedger::note_claim(const server::Pupil& pupil, WallTime date) {
    const Claim claim{*pupil.claimant, pupil.id};
    const bool names_on_show = classroom_->returning_until && date < *classroom_->returning_until;
    if (!typed_.contains(claim) && !(names_on_show && tapped_.contains(claim))) {
        throw Violation{"A device is waiting to be " + pupil.name + " without having picked that name while it could."};
    }
    claims_stored_.insert(claim);
}

void RollLedger::note_new_device(const server::Pupil& before, const server::Classroom& after) {
    const auto& device = find_pupil(after, before.id)->device;
    // Approving a pupil may bring along whoever shared their old device.
    const auto was_approved = [&](const server::Pupil& other) {
        return other.claimant == device && approvals_asked_.contains(other.id) &&
               (other.id == before.id || (other.device && other.device == before.device));
    };
    const auto handed_it_over = [&](const server::Pupil& other) {
        return other.device == device && merges_asked_.contains({other.id, before.id}) &&
               find_pupil(after, other.id) == nullptr;
    };
    if (std::ranges::any_of(classroom_->pupils, was_approved)) {
        if (before.listed) {
            ++tally_[before.device ? "listed pupils back on another device" : "listed pupils let in"];
        }
    } else if (std::ranges::none_of(classroom_->pupils, handed_it_over)) {
        throw Violation{"A device became " + before.name + " without the teacher's leave."};
    }
    claims_stored_.emplace(*device, before.id);
}

void RollLedger::check_reply(const Json& reply) const {
    const auto& id = reply.at("id").get_ref<const std::string&>();
    if (const auto list = lists_by_id_.find(id); list != lists_by_id_.end() && !lists_stored_.contains(list->second)) {
        throw Violation{"A class list was confirmed that is not stored: " + reply.dump()};
    }
    if (const auto claim = claims_by_id_.find(id);
        claim != claims_by_id_.end() && !claims_stored_.contains(claim->second)) {
        throw Violation{"A claim was confirmed that is not stored: " + reply.dump()};
    }
}

void RollLedger::check_shown(const Json& teachers_view) const {
    if (!listings_.contains(listing_in(teachers_view))) {
        throw Violation{"A class list was shown that is not stored: " + teachers_view.at("pupils").dump()};
    }
}

bool RollLedger::is_up_to_date(const Json& teachers_view) const {
    return listing_in(teachers_view) == listing_of(classroom_.value());
}

bool RollLedger::was_merged(int pupil, int into) const {
    return merges_asked_.contains({pupil, into}) && find_pupil(classroom_.value(), pupil) == nullptr;
}

RollLedger::Listing RollLedger::listing_of(const server::Classroom& classroom) {
    Listing listing;
    for (const server::Pupil& pupil : classroom.pupils) {
        if (pupil.is_enrolled()) {
            listing.emplace_back(pupil.id, pupil.name, pupil.score.half_points, pupil.listed, pupil.away);
        }
    }
    return listing;
}

RollLedger::Listing RollLedger::listing_in(const Json& teachers_view) {
    Listing listing;
    for (const Json& pupil : teachers_view.at("pupils")) {
        listing.emplace_back(pupil.at("id").get<int>(), pupil.at("name").get<std::string>(),
                             static_cast<int>(2 * pupil.at("points").get<double>()), pupil.value("listed", false),
                             pupil.value("away", false));
    }
    return listing;
}

} // namespace kalah::simulation
