#include <array>
#include <cstdlib>
#include <iostream>

#include <doctest/doctest.h>

#include "simulation/chaos/run.hpp"
#include "simulation/world/violation.hpp"

namespace kalah::simulation {
namespace {

using server::CommitOutcome;

#ifdef NDEBUG
constexpr bool is_optimised = true;
#else
constexpr bool is_optimised = false;
#endif
constexpr std::uint64_t usual_seed_count = is_optimised ? 300 : 6;

struct Minimum {
    const char* what;
    std::size_t in_1000_seeds;
};

/// A run that has less than this of something proves too little about it.
constexpr auto minimums = std::to_array<Minimum>({
    {"confirmed moves", 25'000},
    {"crashes", 700},
    {"Kalah games in rooms", 150},
    {"Avalanche games in rooms", 150},
    {"mover's ending games in rooms", 150},
    {"Oware games in rooms", 150},
    {"Lily games in rooms", 150},
    {"Kalah games in classes", 150},
    {"Avalanche games in classes", 150},
    {"mover's ending games in classes", 150},
    {"Oware games in classes", 20},
    {"Lily games in classes", 20},
    {"finished swiss tournaments", 10},
    {"finished round_robin tournaments", 4},
    {"finished knockout tournaments", 10},
    {"tournament rounds after the first", 100},
    {"second games of a meeting", 100},
    {"pasted lists", 100},
    {"listed pupils let in", 150},
    {"listed pupils back on another device", 50},
    {"games in a later lesson", 20},
    {"results from real boards", 100},
    {"merged pupils", 20},
    {"erased pupils", 10},
});

std::uint64_t number_from_environment(const char* name, std::uint64_t otherwise) {
    const char* const text = std::getenv(name);
    return text != nullptr ? std::stoull(text) : otherwise;
}

/// A planted fault: it confirms a commit, and stores it afterwards.
struct HastyStore final : FakeStore {
    using FakeStore::FakeStore;

    void commit(server::Commit commit, std::function<void(CommitOutcome)> done) override {
        later(Millis{0}, [done = std::move(done)] { done(CommitOutcome::stored); });
        FakeStore::commit(std::move(commit), [](CommitOutcome) {});
    }
};

/// A planted fault that shows only under bad luck: it takes this outcome for success.
template <CommitOutcome mistaken>
struct HopefulStore final : FakeStore {
    using FakeStore::FakeStore;

    void commit(server::Commit commit, std::function<void(CommitOutcome)> done) override {
        FakeStore::commit(std::move(commit), [done = std::move(done)](CommitOutcome outcome) {
            done(outcome == mistaken ? CommitOutcome::stored : outcome);
        });
    }
};

/// A planted fault: it stores another text wherever it should store the first.
class MisspellingStore final : public FakeStore {
public:
    MisspellingStore(Environment& environment, ProcessId process, std::string right, std::string wrong)
        : FakeStore{environment, process}, right_{std::move(right)}, wrong_{std::move(wrong)} {}

    void commit(server::Commit commit, std::function<void(CommitOutcome)> done) override {
        if (commit.body) {
            misspell(*commit.body);
        }
        for (server::IndexRow& row : commit.put) {
            misspell(row.value);
        }
        FakeStore::commit(std::move(commit), std::move(done));
    }

private:
    void misspell(std::string& text) const {
        for (auto at = text.find(right_); at != std::string::npos; at = text.find(right_, at + wrong_.size())) {
            text.replace(at, right_.size(), wrong_);
        }
    }

    std::string right_;
    std::string wrong_;
};

StoreFactory misspelling(const char* right, const char* wrong) {
    return [=](Environment& environment, ProcessId process) {
        return std::make_unique<MisspellingStore>(environment, process, right, wrong);
    };
}

/// Whether some seed ends in a violation with these words. A fault may trip another check first in others.
bool is_caught(const StoreFactory& store, std::string_view words) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        try {
            run_chaos(seed, store);
        } catch (const Violation& violation) {
            if (std::string_view{violation.what()}.find(words) != std::string_view::npos) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

TEST_CASE("chaos: no fault loses, doubles or invents a move, and everyone ends up agreeing") {
    const std::uint64_t first = number_from_environment("KALAH_FIRST_SEED", 1);
    const std::uint64_t count = number_from_environment("KALAH_SEEDS", usual_seed_count);
    Tally total;
    for (std::uint64_t seed = first; seed < first + count; ++seed) {
        std::clog << "Seed " << seed << '\r'; // A crash gives doctest no chance to print it.
        INFO("To repeat: KALAH_FIRST_SEED=", seed, " KALAH_SEEDS=1 test-simulation -tc='chaos*'");
        try {
            for (const auto& [what, times] : run_chaos(seed)) {
                total[what] += times;
            }
        } catch (const std::exception& fault) {
            FAIL_CHECK(std::string{fault.what()});
        }
    }
    // scripts/check-release adds up these lines.
    std::cout << "Total seeds: " << count << '\n';
    for (const auto& [what, times] : total) {
        std::cout << "Total " << what << ": " << times << '\n';
    }
    if (count >= usual_seed_count) {
        for (const Minimum& minimum : minimums) {
            INFO("Too few ", std::string{minimum.what});
            CHECK(total[minimum.what] >= minimum.in_1000_seeds * count / 1000);
        }
    }
}

TEST_CASE("a seed always gives the same run") { CHECK(run_chaos(2) == run_chaos(2)); }

TEST_CASE("the simulation catches a planted early confirmation") {
    CHECK(is_caught(make_store<HastyStore>, "not stored"));
}

TEST_CASE("the simulation catches a failed or beaten commit that is taken for a stored one") {
    CHECK(is_caught(make_store<HopefulStore<CommitOutcome::unknown>>, "not stored"));
    CHECK(is_caught(make_store<HopefulStore<CommitOutcome::conflict>>, "not stored"));
}

TEST_CASE("the simulation catches a game that is stored under other rules") {
    CHECK(is_caught(misspelling(R"("avalanche")", R"("single")"), "Nobody asked for the rules"));
    CHECK(is_caught(misspelling(R"("mover")", R"("row")"), "Nobody asked for the rules"));
}

// These take dozens of seeds, which would be minutes under a sanitizer.
TEST_CASE("the simulation catches a class that is stored wrongly" * doctest::skip(!is_optimised)) {
    CHECK(is_caught(misspelling(R"("Kofi","parent)", R"("Kofe","parent)"), "Nobody pasted"));
    CHECK(is_caught(misspelling(R"("claimant")", R"("device")"), "teacher's leave"));
    CHECK(is_caught(misspelling(R"("games":1)", R"("games":0)"), "The points of"));
    CHECK(is_caught(misspelling(R"(true,"south",)", R"(true,"north",)"), "tournament disagrees"));
}

} // namespace kalah::simulation
