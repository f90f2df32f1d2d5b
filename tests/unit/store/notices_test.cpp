#include <doctest/doctest.h>

#include "store/postgres/notices.hpp"

namespace kalah::server::postgres {

TEST_CASE("the format of a notification is fixed, because two releases run side by side in an upgrade") {
    const std::vector<Notice> notices{{"K7M2QX9P", 12, ""}, {"a b", 0, "50% \\ é\n"}};
    CHECK(pack_notices(5, notices) == std::vector<std::string>{"1 5\nK7M2QX9P 12 \na%20b 0 50%25%20%5C%20%C3%A9%0A"});
}

TEST_CASE("many notices are split into payloads that PostgreSQL accepts, and all come back") {
    std::vector<Notice> sent;
    sent.reserve(2000);
    for (int i = 0; i < 2000; ++i) {
        sent.push_back({"venue " + std::to_string(i), i, std::string(3, static_cast<char>(i))});
    }
    std::size_t count = 0;
    for (const std::string& payload : pack_notices(1, sent)) {
        CHECK(payload.size() < 8000);
        for (const Notice& notice : unpack_notices(2, payload)) {
            const Notice& original = sent.at(count++);
            REQUIRE((notice.venue == original.venue && notice.version == original.version &&
                     notice.message == original.message));
        }
    }
    CHECK(count == sent.size());
}

TEST_CASE("an oversized notice is dropped alone") {
    const std::vector<Notice> notices{{"big", 0, std::string(9000, 'x')}, {"small", 1, ""}};
    CHECK(pack_notices(1, notices) == std::vector<std::string>{"1 1\nsmall 1 "});
}

TEST_CASE("a node ignores its own payloads and unknown formats, and survives broken ones") {
    CHECK(unpack_notices(5, "1 5\nv 1 ").empty());
    CHECK(unpack_notices(5, "2 6\nv 1 ").empty());
    CHECK(unpack_notices(5, "").empty());
    CHECK(unpack_notices(5, "1 6\n%\nv x %4").size() == 2);
}

} // namespace kalah::server::postgres
