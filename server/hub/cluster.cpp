#include "hub/cluster.hpp"

#include "hub/following.hpp"
#include "hub/room_feed.hpp"

namespace kalah::server {
namespace {

constexpr Millis survey_interval{1'000};
/// Few, because other nodes' moves wait for the same connection.
constexpr std::size_t venues_per_survey = 100;

/// A message is a room code followed by the frame for its followers.
void hear(Services& services, const Notice& notice) {
    const auto slot = services.venues.find(notice.venue);
    if (!slot) {
        return;
    }
    if (notice.message.empty()) {
        if (notice.version == 0 || notice.version > slot->version) {
            services.venues.refresh(*slot);
        }
    } else if (const auto room = Code::parse(std::string_view{notice.message}.substr(0, Code::length))) {
        pass_remark(services, *slot, *room, std::make_shared<const std::string>(notice.message.substr(Code::length)));
    }
}

void compare_with_sighting(Services& services, const Sighting& sighting) {
    const auto slot = services.venues.find(sighting.id);
    if (slot && slot->venue &&
        (sighting.version == 0 || sighting.version > slot->version ||
         decode_attendance(sighting.presence) != slot->elsewhere)) {
        services.venues.refresh(*slot);
    }
}

void survey_later(Services& services);

void survey(Services& services, std::vector<VenueId> remaining) {
    if (remaining.empty()) {
        survey_later(services);
        return;
    }
    const std::size_t kept = remaining.size() - std::min(remaining.size(), venues_per_survey);
    std::vector<VenueId> batch(remaining.begin() + static_cast<std::ptrdiff_t>(kept), remaining.end());
    remaining.resize(kept);
    services.store.survey(std::move(batch), [&services, remaining = std::move(remaining)](
                                                const Expected<std::vector<Sighting>>& sightings) mutable {
        if (!sightings) {
            survey_later(services);
            return;
        }
        for (const Sighting& sighting : *sightings) {
            compare_with_sighting(services, sighting);
        }
        survey(services, std::move(remaining));
    });
}

void survey_later(Services& services) {
    if (!services.draining) {
        services.host.after(survey_interval, [&services] { survey(services, services.venues.ids()); });
    }
}

} // namespace

void keep_up_with_other_nodes(Services& services) {
    services.store.listen([&services](const Notice& notice) { hear(services, notice); });
    survey_later(services);
}

} // namespace kalah::server
