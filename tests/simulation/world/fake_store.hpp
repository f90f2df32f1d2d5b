#pragma once

#include "simulation/world/environment.hpp"
#include "store/store.hpp"

namespace kalah::simulation {

/// The in-memory database behind delays and faults. Alone it acts like SQLite, and keeps every request in order. Shared
/// it acts like PostgreSQL: answers overtake each other, and a commit can land after its sender gave up or died.
class FakeStore : public server::Store {
public:
    FakeStore(Environment& environment, ProcessId process);
    ~FakeStore() override;

    void commit(server::Commit commit, std::function<void(server::CommitOutcome)> done) override;
    void load(server::Lookup lookup, Done<std::optional<server::StoredVenue>> done) override;
    void scan(server::Scan scan, Done<std::vector<server::ScannedRow>> done) override;
    void beat(Done<ServiceTime> done) override;

    [[nodiscard]] bool shared() const override { return environment_.shared; }
    void survey(std::vector<server::VenueId> ids, Done<std::vector<server::Sighting>> done) override;
    void publish_presence(server::VenueId venue, std::string presence) override;
    void announce(server::Notice notice) override;
    void listen(std::function<void(const server::Notice&)> heard) override;

protected:
    void later(Millis delay, Timeline::Action action);

private:
    /// How long from now a request takes effect, and is answered.
    struct Timing {
        Millis effect;
        Millis answer;
    };

    Timing next_timing();
    Millis latency();
    bool fails();
    template <class T>
    void read(std::function<T()> query, Done<T> done);
    void write_presence();

    Environment& environment_;
    ProcessId process_;
    server::MemoryDatabase database_;
    Millis busy_until_{0};
    std::map<server::VenueId, std::string> unwritten_presence_;
};

} // namespace kalah::simulation
