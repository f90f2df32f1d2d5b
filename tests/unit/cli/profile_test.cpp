#include <fstream>
#include <thread>

#include "profile.hpp"
#include "samples.hpp"

namespace kalah::profile_test {
using namespace cli;
namespace fs = std::filesystem;

struct Home {
    fs::path folder = fs::temp_directory_path() / ("kalah-test-" + random_token());
    fs::path file = folder / "profile.json";
    std::vector<std::string> warnings;

    ~Home() { fs::remove_all(folder); }

    Profile open() {
        return {folder, [this](const std::string& warning) { warnings.push_back(warning); }};
    }

    void write(std::string_view text) const {
        fs::create_directories(folder);
        std::ofstream{file} << text;
    }
};

TEST_CASE_FIXTURE(Home, "a profile in format 1 is read, and written back with nothing lost") {
    write(R"({"format": 1, "name": "Ada", "last_server": "https://example.org",
        "servers": [{"server": "https://example.org", "token": "t1", "ca_file": "/ca.pem"}],
        "seats": [{"server": "https://example.org", "room": "K7M2-QX9P", "token": "t2", "player": 2, "invite": ""}],
        "classes": [{"server": "https://example.org", "class": "c", "token": "t3", "teaches": true,
                     "code": "K7M2-QX9P", "name": ""}]})");
    const Address server = Address::parse("example.org").value();
    const protocol::Code code = protocol::Code::parse("K7M2-QX9P").value();
    open().update([](Memory& memory) { memory.name += " L"; });
    CHECK(open().memory() == Memory{"Ada L",
                                    server,
                                    {{server, "t1", "/ca.pem"}},
                                    {{server, code, "t2", 2}},
                                    {{server, "c", "t3", true, code}}});
    CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    CHECK(warnings.empty());
}

TEST_CASE_FIXTURE(Home, "a mistyped address that release 1 remembered costs no other server its token") {
    write(R"({"format": 1, "name": "Ada", "last_server": "", "servers": [
        {"server": "http://localhost:8080/]", "token": "t1", "ca_file": ""},
        {"server": "http://localhost:8080", "token": "t2", "ca_file": ""}]})");
    CHECK(Memory{open().memory()}.server(Address{}).token == "t2");
    CHECK(warnings.empty());
}

TEST_CASE("each server gets its own token") {
    Memory memory;
    const std::string local = memory.server(Address{}).token;
    CHECK(memory.server(Address{.host = "localhost"}).token == local);
    CHECK(memory.server(Address{.port = 8081}).token != local);
}

TEST_CASE_FIXTURE(Home, "writers at the same time lose nothing") {
    std::vector<std::thread> writers;
    writers.reserve(4);
    for (int writer = 0; writer < 4; ++writer) {
        writers.emplace_back([this, writer] {
            Profile profile = open();
            for (int i = 1; i <= 5; ++i) {
                profile.update([&](Memory& memory) { memory.server(Address{.port = writer * 10 + i}); });
            }
        });
    }
    for (std::thread& writer : writers) {
        writer.join();
    }
    CHECK(open().memory().servers.size() == 20);
}

TEST_CASE_FIXTURE(Home, "a damaged profile is set aside, not overwritten") {
    write("{\"format\": 1, \"name\": ");
    CHECK(open().memory() == Memory{});
    REQUIRE(warnings.size() == 1);
    const std::string aside = warnings.front().substr(warnings.front().rfind(folder.string()));
    CHECK(read_file(aside.substr(0, aside.size() - 1), 1) == "{\"format\": 1, \"name\": ");
}

TEST_CASE("a profile's number is read exactly, or counts as damage") {
    const auto with_format = [](const std::string& number) {
        return decode_profile(R"({"name": "", "last_server": "", "format": )" + number + '}');
    };
    CHECK(with_format("1") == Memory{});
    for (const char* number : {"1.5", "1e300", "4294967297", "\"1\""}) {
        CAPTURE(number);
        CHECK_THROWS_AS(std::ignore = with_format(number), std::invalid_argument);
    }
}

TEST_CASE_FIXTURE(Home, "a newer profile is left alone") {
    write(R"({"format": 2})");
    CHECK_THROWS_AS(open(), Failure);
    CHECK(read_file(file, 1) == R"({"format": 2})");
}

TEST_CASE_FIXTURE(Home, "with nowhere to write there is one warning, and the run goes on") {
    std::ofstream{folder} << "a file, where a folder is needed";
    Profile profile = open();
    profile.update([](Memory& memory) { memory.name = "Ada"; });
    CHECK(profile.memory().name == "Ada");
    CHECK(warnings.size() == 1);
}

} // namespace kalah::profile_test
