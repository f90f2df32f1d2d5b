#include "simulation/world/fake_store.hpp"

#include <memory>
#include <utility>

namespace kalah::simulation {
namespace {

using server::CommitOutcome;

constexpr Millis longest_stall{2000};
constexpr Millis latest_landing{3000};

} // namespace

FakeStore::FakeStore(Environment& environment, ProcessId process)
    : environment_{environment}, process_{process}, database_{environment.tables, process,
                                                              [&environment] { return environment.timeline.now(); }} {}

FakeStore::~FakeStore() { environment_.listeners.erase(process_); }

void FakeStore::commit(server::Commit commit, std::function<void(CommitOutcome)> done) {
    Random& random = environment_.random;
    const bool failed = fails();
    Timing timing = next_timing();
    if (failed && shared() && random.percent(50)) {
        timing.effect = timing.answer + random.between(Millis{1}, latest_landing);
    }
    const server::Notice notice{commit.venue, commit.expected + 1};
    const auto outcome = std::make_shared<CommitOutcome>(CommitOutcome::unknown);
    auto land = [&environment = environment_, process = process_, commit = std::move(commit), outcome] {
        // Not through `database_`, which dies with the node.
        *outcome = server::MemoryDatabase{environment.tables, process, nullptr}.commit_one(commit);
        if (*outcome == CommitOutcome::stored) {
            environment.on_stored(commit);
        }
    };
    if (!environment_.faults.outage && (!failed || random.percent(60))) {
        environment_.timeline.after(timing.effect, std::move(land), shared() ? outside : process_);
    }
    later(timing.answer, [this, failed, notice, outcome, done = std::move(done)] {
        if (!failed && *outcome == CommitOutcome::stored) {
            FakeStore::announce(notice);
        }
        done(failed ? CommitOutcome::unknown : *outcome);
    });
}

template <class T>
void FakeStore::read(std::function<T()> query, Done<T> done) {
    const Timing timing = next_timing();
    const auto result = std::make_shared<Expected<T>>(failure("The simulated database failed."));
    if (!fails()) {
        later(timing.effect, [result, query = std::move(query)] { *result = query(); });
    }
    later(timing.answer, [result, done = std::move(done)] { done(std::move(*result)); });
}

void FakeStore::load(server::Lookup lookup, Done<std::optional<server::StoredVenue>> done) {
    read<std::optional<server::StoredVenue>>([this, lookup] { return database_.load_one(lookup); }, std::move(done));
}

void FakeStore::scan(server::Scan scan, Done<std::vector<server::ScannedRow>> done) {
    read<std::vector<server::ScannedRow>>([this, scan] { return database_.scan(scan); }, std::move(done));
}

void FakeStore::beat(Done<ServiceTime> done) {
    read<ServiceTime>([this] { return database_.beat(); }, std::move(done));
}

void FakeStore::survey(std::vector<server::VenueId> ids, Done<std::vector<server::Sighting>> done) {
    read<std::vector<server::Sighting>>([this, ids] { return database_.survey(ids); }, std::move(done));
}

void FakeStore::publish_presence(server::VenueId venue, std::string presence) {
    if (unwritten_presence_.empty()) {
        later(latency(), [this] { write_presence(); });
    }
    unwritten_presence_[venue] = std::move(presence);
}

void FakeStore::write_presence() {
    if (fails()) {
        later(server::beat_interval, [this] { write_presence(); });
        return;
    }
    for (const auto& [venue, text] : std::exchange(unwritten_presence_, {})) {
        database_.publish(std::array{server::Presence{venue, text}});
        announce({venue});
    }
}

void FakeStore::announce(server::Notice notice) {
    for (const auto& [process, heard] : environment_.listeners) {
        const bool lost = environment_.faults.outage || environment_.random.percent(environment_.faults.notice_lost);
        if (process != process_ && !lost) {
            environment_.timeline.after(
                latency(), [notice, heard = heard] { heard(notice); }, process);
        }
    }
}

void FakeStore::listen(std::function<void(const server::Notice&)> heard) {
    environment_.listeners[process_] = std::move(heard);
}

void FakeStore::later(Millis delay, Timeline::Action action) {
    environment_.timeline.after(delay, std::move(action), process_);
}

FakeStore::Timing FakeStore::next_timing() {
    const Millis delay = latency();
    if (shared()) {
        return {delay, delay + latency()};
    }
    const Millis now = environment_.timeline.now();
    busy_until_ = std::max(busy_until_, now + delay);
    return {busy_until_ - now, busy_until_ - now + Millis{1}};
}

Millis FakeStore::latency() {
    const bool stalls = environment_.random.percent(environment_.faults.store_stalls);
    return environment_.random.between(Millis{1}, stalls ? longest_stall : Millis{4});
}

bool FakeStore::fails() {
    return environment_.faults.outage || environment_.random.percent(environment_.faults.store_fails);
}

} // namespace kalah::simulation
