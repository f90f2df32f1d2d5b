#include "unit/store/backends.hpp"
#include "unit/store/hub_thread.hpp"

namespace kalah::server::testing {

TEST_CASE("a location is described without its password") {
    CHECK(describe_location("data/kalah.db") == "data/kalah.db");
    CHECK(describe_location("postgres://ada:secret@db:5433/games") == "postgresql://ada@db:5433/games");
    CHECK(describe_location("postgresql://db/games?password=secret&user=ada") == "postgresql://ada@db/games");
    CHECK(describe_location("host=db password='se cret' dbname=games") == "postgresql://db/games");
}

TEST_CASE("a malformed URL is refused before any connection, and no piece of its password is shown") {
    HubThread hub;
    for (const char* url : {"postgresql://ada:one@two@127.0.0.1/games", "postgresql://ada:one/two@127.0.0.1/games",
                            "postgresql://ada:one%two@127.0.0.1/games", "postgresql://ada:one@[two/games",
                            "postgresql://127.0.0.1/games?password=one&two", "postgressql://ada:one@127.0.0.1/two"}) {
        const std::string refusal = hub.refusal(url);
        check_mentions(refusal, "postgresql://");
        check_omits(refusal, "one");
        check_omits(refusal, "two");
    }
    check_mentions(hub.refusal(""), "path of a SQLite file");
}

TEST_CASE("PostgreSQL: a wrong password or database is named as the cause" * needs_postgres()) {
    HubThread hub;
    const std::string url = postgres_url();
    const std::string refusal = hub.refusal(url + "?password=not-this-secret");
    check_mentions(refusal, "password authentication failed");
    check_omits(refusal, "not-this-secret");
    check_mentions(hub.refusal(url + "?dbname=absent"), "\"absent\" does not exist");
}

} // namespace kalah::server::testing
