#include <fmt/format.h>

#include "scenarios.hpp"
#include "session.hpp"

namespace kalah::bench {
namespace {

void store_short_game(Session& session, const Action& done) {
    constexpr std::string_view last_move = R"("seat":"both","position":"0,0,0,0,0,1/22 1,1,1,1,1,1/19 s")";
    session.request("create", last_move, [&session, done](std::string_view joined) {
        const std::string room = fmt::format(R"("room":"{}")", text_field(joined, "room"));
        session.tell("move", room + R"(,"step":0,"pit":6)");
        session.request("leave", room, [done](std::string_view /*ok*/) { done(); });
    });
}

} // namespace

Figures fill_database(Servers& servers, const Meter& meter, const Plan& plan) {
    std::deque<Session> sessions;
    std::vector<Session*> free_sessions;
    std::string token;
    servers.driver().run_jobs(plan.games, arrivals_at_once, [&](std::size_t /*number*/, const Action& done) {
        free_sessions.push_back(&sessions.emplace_back(servers.driver(), servers.next_port(), nullptr,
                                                       [&token, done](std::string_view welcome) {
                                                           token = text_field(welcome, "token");
                                                           done();
                                                       }));
    });
    servers.driver().run_jobs(plan.total, plan.games, [&](std::size_t /*number*/, const Action& done) {
        Session* const session = free_sessions.back();
        free_sessions.pop_back();
        store_short_game(*session, [&free_sessions, session, done] {
            free_sessions.push_back(session);
            done();
        });
    });
    return {{"token", token}, {"resident_kib", meter.resident_kib()}};
}

} // namespace kalah::bench
