#include "online/activity.hpp"

#include <utility>

#include <kalah/core/overloaded.hpp>

#include "typed.hpp"

namespace kalah::cli {
namespace {

constexpr Millis redraw_interval{250};
constexpr Millis noticeable_wait{1'000};
constexpr Millis unattended_patience{60'000};

class Attendant {
public:
    Attendant(Session& session, Activity& activity)
        : console_{session.console()}, connection_{session.connection()}, activity_{activity} {}

    void run() {
        while (take_commands()) {
            console_.set_prompt((connection_.online() ? "" : "[offline] ") + activity_.prompt());
            report(connection_.next(instant_now() + redraw_interval));
            if (is_stranded()) {
                throw Failure{"The server has not answered for a minute, and the input has ended."};
            }
        }
        if (!connection_.idle()) {
            console_.note("The server had not confirmed your last command.");
        }
    }

private:
    /// False when it is time to leave.
    bool take_commands() {
        console_.read_input();
        while (!console_.quit_pressed() && !(connection_.idle() && activity_.is_finished())) {
            const std::string* line = console_.next_line();
            if (line == nullptr || must_wait(*line)) {
                return true;
            }
            if (means(*line, Verb::quit)) {
                return false;
            }
            if (connection_.idle()) {
                activity_.obey(*line);
            } else {
                console_.note("Your last command is still waiting to be sent.");
            }
            console_.drop_line();
            console_.read_input();
            waiting_since_.reset();
        }
        return false;
    }

    /// One request at a time, so that each command answers the state that the one before it led to.
    bool must_wait(const std::string& line) {
        if (!console_.scripted()) {
            return !means(line, Verb::quit) &&
                   (!activity_.has_begun() || (connection_.online() && !connection_.idle()));
        }
        if (!connection_.idle() || !activity_.has_begun()) {
            return true;
        }
        waiting_since_ = waiting_since_.value_or(instant_now());
        const Millis waited = time_since(*waiting_since_);
        const bool early = activity_.is_early(line, waited);
        if (early && waited > noticeable_wait && !std::exchange(explained_wait_, true)) {
            console_.note("It is not your turn yet. Commands typed ahead wait, and run in order.");
        }
        return early;
    }

    /// With nobody at the keyboard, nobody would ever stop the wait.
    [[nodiscard]] bool is_stranded() {
        in_touch_ = connection_.online() && connection_.idle() && activity_.has_begun() ? instant_now() : in_touch_;
        const bool waits_for_ever = activity_.only_watches() && activity_.has_begun();
        return console_.input_ended() && !waits_for_ever && time_since(in_touch_) > unattended_patience;
    }

    void report(const Connection::News& news) {
        const auto offline = [&](const Connection::Offline& loss) {
            console_.note("You are offline from the server: " + loss.why + ". Reconnecting...");
        };
        const auto unreadable = [&](const Connection::Unreadable& message) {
            if (!std::exchange(warned_, true)) {
                console_.note("Ignoring a message that makes no sense: " + message.why);
            }
        };
        std::visit(Overloaded{offline, unreadable, [](std::monostate) {},
                              [&](const Incoming& incoming) { activity_.hear(incoming); },
                              [&](Connection::Online) { console_.note("Connected again."); },
                              [&](const Connection::Delayed& delay) { console_.note(delay.why + " Trying again..."); }},
                   news);
    }

    Console& console_;
    Connection& connection_;
    Activity& activity_;
    Instant in_touch_ = instant_now();
    std::optional<Instant> waiting_since_;
    bool explained_wait_ = false;
    bool warned_ = false;
};

} // namespace

void attend(Session& session, Activity& activity) {
    session.console().listen([&connection = session.connection()] { connection.wake(); });
    Attendant{session, activity}.run();
    session.console().stop_listening();
}

} // namespace kalah::cli
