#include <optional>
#include <utility>

#include <fmt/format.h>

#include "scenarios.hpp"
#include "session.hpp"

namespace kalah::bench {
namespace {

constexpr std::size_t pupils_per_class = 30;

struct Teacher {
    Teacher(Servers& servers, const Action& ready)
        : session{servers.driver(), servers.next_port(), nullptr, [this, ready](std::string_view /*welcome*/) {
                      session.request("class_create", R"("title":"Year 5")", [this, ready](std::string_view joined) {
                          class_id = text_field(joined, "class");
                          code = text_field(joined, "code");
                          ready();
                      });
                  }} {}

    Session session;
    std::string class_id;
    std::string code;
};

/// Enters its game as the page does: told the room by a `class` message, it joins and waits for the state.
class Pupil {
public:
    Pupil(Servers& servers, const std::string& code, const Action& ready, Action has_board)
        : has_board_{std::move(has_board)}, session_{servers.driver(), servers.next_port(),
                                                     [this](std::string_view message) { hear(message); },
                                                     [this, code, ready](std::string_view /*welcome*/) {
                                                         session_.request(
                                                             "class_join", fmt::format(R"("code":"{}")", code),
                                                             [ready](std::string_view /*joined*/) { ready(); });
                                                     }} {}

private:
    void hear(std::string_view message) {
        if (joined_) {
            if (has_board_ && message.starts_with(R"({"type":"state")")) {
                std::exchange(has_board_, nullptr)();
            }
        } else if (const auto room = Figures::parse(message).value("room", Figures{}); room.is_string()) {
            joined_ = true;
            session_.tell("join", fmt::format(R"("code":{})", room.dump()));
        }
    }

    Action has_board_;
    bool joined_ = false;
    Session session_;
};

} // namespace

Figures pair_classes(Servers& servers, const Meter& meter, const Plan& plan) {
    Driver& driver = servers.driver();
    std::deque<Teacher> teachers;
    driver.run_jobs(plan.total, arrivals_at_once,
                    [&](std::size_t /*number*/, const Action& done) { teachers.emplace_back(servers, done); });

    std::deque<Pupil> pupils;
    std::vector<Clock::duration> waits;
    Clock::time_point paired_at;
    driver.run_jobs(plan.total * pupils_per_class, arrivals_at_once, [&](std::size_t number, const Action& done) {
        pupils.emplace_back(servers, teachers.at(number % plan.total).code, done,
                            [&] { waits.push_back(Clock::now() - paired_at); });
    });
    driver.run_for(std::chrono::seconds{1});

    const double cpu_before = meter.cpu_microseconds();
    paired_at = Clock::now();
    for (Teacher& teacher : teachers) {
        teacher.session.tell("class_pair", fmt::format(R"("class":"{}")", teacher.class_id));
    }
    driver.run_until([&] { return waits.size() == pupils.size(); });
    return {{"boards", summarise(waits)}, {"cpu_ms", (meter.cpu_microseconds() - cpu_before) / 1000}};
}

} // namespace kalah::bench
