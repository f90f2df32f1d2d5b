#include <algorithm>

#include "domain/rooms/view.hpp"
#include "domain/venues/codec.hpp"
#include "domain/venues/writing.hpp"

namespace kalah::server {

// These overloads are static rather than in an unnamed namespace, which argument-dependent lookup would not search.

static void write_json(JsonWriter& out, const Predecessor& former) {
    out.object([&] {
        out.field("name", former.name);
        out.field("devices", former.devices);
        out.field("plies", former.plies);
    });
}

static void write_json(JsonWriter& out, const Subscriber& subscriber) {
    out.object([&] {
        out.field("device", subscriber.device);
        out.field("endpoint", subscriber.subscription.endpoint);
        out.field("p256dh", subscriber.subscription.p256dh);
        out.field("auth", subscriber.subscription.auth);
    });
}

static void write_json(JsonWriter& out, const Member& member) {
    out.object([&] {
        out.field("id", member.id);
        out.field("name", member.name);
        out.field("devices", member.devices);
        out.field_if("link", member.link);
        out.field_if("bot", member.bot);
        if (member.half_points != 0) {
            out.field("half_points", member.half_points);
        }
        if (member.last_offer != 0 || member.unaccepted_offers != Member{}.unaccepted_offers) {
            out.key("offers").array([&] {
                for (const int count : member.unaccepted_offers) {
                    out.integer(count);
                }
            });
            out.field("last_offer", member.last_offer);
        }
        if (!member.predecessors.empty()) {
            out.field("predecessors", member.predecessors);
        }
        if (!member.subscribers.empty()) {
            out.field("subscribers", member.subscribers);
        }
    });
}

static void write_json(JsonWriter& out, const Deed& deed) {
    out.array([&] {
        out.integer(deed.step);
        out.integer(deed.member);
        out.string(to_string(deed.action));
    });
}

static void write_json(JsonWriter& out, const ClassGame& game) {
    out.object([&] {
        out.field("id", game.class_id);
        out.field("round", game.round);
        out.field("number", game.number);
        out.flag("practice", game.practice);
        out.field_if("table", game.table);
        out.field_if("counted", game.counted);
    });
}

namespace {

int format_for(const Room& room) {
    const auto has_more = [](const std::optional<Member>& member) {
        return member && !(member->predecessors.empty() && member->subscribers.empty());
    };
    const bool is_marked = room.invite_replaces || room.offer_withdrawn || !room.put_away_by.empty();
    const bool is_special =
        edition_of(room) > first_edition || is_on_real_board(room) || (room.in_class && room.in_class->practice);
    return is_marked || is_special || has_more(room.seats.south) || has_more(room.seats.north) ? 2 : 1;
}

void write_both_times(JsonWriter& out, BySeat<Millis> times) {
    out.array([&] {
        out.integer(times.south.count());
        out.integer(times.north.count());
    });
}

void write_stored_clock(JsonWriter& out, const Room& room) {
    out.field("control", room.clock->control);
    write_both_times(out.key("banked"), room.clock->banked);
    if (room.clock->running) {
        out.field("running", room.clock->running->seat);
        write_time(out, "since", room.clock->running->since);
    }
    out.key("history").array([&] {
        for (const BySeat<Millis> times : room.clock_history) {
            write_both_times(out, times);
        }
    });
}

void write_stored_game(JsonWriter& out, const Room& room) {
    out.field("game", room.game_number);
    write_time(out, "started", room.started);
    if (room.match.setup() != Setup{}) {
        write_setup(out, room.match.setup());
    }
    out.field("moves", room.match.moves_text());
    if (room.clock) {
        out.key("clock").object([&] { write_stored_clock(out, room); });
    }
    out.field_if("offer", room.offer);
    out.field_if("result", room.result);
    out.flag("scored", room.scored);
    out.flag("offer_withdrawn", room.offer_withdrawn);
    if (!room.put_away_by.empty()) {
        out.field("put_away_by", room.put_away_by);
    }
}

void write_stored_room(JsonWriter& out, const Room& room) {
    out.field("code", room.code);
    out.field_if("invite", room.invite);
    out.field_if("invite_replaces", room.invite_replaces);
    out.field_if("host", room.host);
    out.field_if("in_class", room.in_class);
    out.flag("listed", room.listed);
    out.flag("paused", room.paused);
    out.field_if("south", room.seats.south);
    out.field_if("north", room.seats.north);
    out.field("last_member", room.last_member_id);
    out.field("seq", room.seq);
    write_time(out, "touched", room.touched);
    out.field("step", room.step);
    write_time(out, "moved_at", room.moved_at);
    if (!room.older_deeds.empty()) {
        out.field("unbroken_from", room.unbroken_from);
        out.field("older_deeds", room.older_deeds);
    }
    write_stored_game(out, room);
}

/// Writes what lists show, so that they need not replay the moves. It is derived, so an older node may drop it.
void write_summary(JsonWriter& out, const Room& room) {
    out.key("summary").object([&] {
        out.field("position", room.match.game().notation());
        if (is_in_lobby(room)) {
            out.field("state", state_of(room, {}, room.moved_at));
        }
    });
}

/// Keeps only this device in the seats, or none, and drops whatever serves further play.
Room past_game(Room room, const std::optional<PlayerId>& device) {
    room.invite.reset();
    room.older_deeds.clear();
    room.offer_withdrawn = false;
    room.put_away_by.clear();
    for (const Seat seat : both_seats) {
        Member& member = *room.seats[seat];
        std::erase_if(member.devices, [&](const PlayerId& other) { return other != device; });
        member.link.reset();
        member.subscribers.clear();
        member.last_offer = 0;
        member.unaccepted_offers = {};
        for (Predecessor& former : member.predecessors) {
            former.devices.clear();
        }
    }
    return room;
}

} // namespace

std::string encode_room(const Room& room) {
    return JsonWriter::document([&](JsonWriter& out) {
        out.field("format", format_for(room));
        write_stored_room(out, room);
    });
}

std::string encode_deeds(const FiledDeeds& deeds) {
    return JsonWriter::document([&](JsonWriter& out) {
        out.field("format", 2);
        out.key("deeds").array([&] {
            for (const Deed& deed : deeds.all()) {
                write_json(out, deed);
            }
        });
    });
}

std::string encode_past_game(const Room& room) { return encode_room(past_game(room, std::nullopt)); }

std::string encode_history_entry(const Room& room, const PlayerId& device) {
    Room entry = past_game(room, device);
    entry.clock.reset();
    for (const Seat seat : both_seats) {
        entry.seats[seat]->predecessors.clear();
    }
    return JsonWriter::document([&](JsonWriter& out) {
        out.field("format", format_for(entry));
        write_stored_room(out, entry);
        write_summary(out, entry);
    });
}

std::string encode_body(const Venue& venue) {
    return JsonWriter::document([&](JsonWriter& out) {
        if (const Room* room = private_room_in(venue)) {
            out.field("format", format_for(*room));
            write_time(out, "filed", venue.filed);
            write_stored_room(out, *room);
            write_summary(out, *room);
            return;
        }
        const WholeClass& whole = *class_in(venue);
        out.field("format", format_for(*whole.classroom));
        write_time(out, "filed", venue.filed);
        out.key("class").object([&] { write_stored_class(out, *whole.classroom); });
        out.key("rooms").array([&] {
            for (const auto& [code, room] : whole.rooms) {
                write_json(out, code);
            }
        });
    });
}

} // namespace kalah::server
