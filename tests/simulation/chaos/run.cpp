#include "simulation/chaos/run.hpp"

#include "simulation/chaos/agreement.hpp"
#include "simulation/world/violation.hpp"

namespace kalah::simulation {
namespace {

using namespace std::chrono_literals;

constexpr Millis turn_length = 150ms;
constexpr Millis chaos_length = 20s;
constexpr Millis time_to_settle = 90s;

class ChaosRun {
public:
    ChaosRun(std::uint64_t seed, const StoreFactory& store)
        : world_{{.nodes = seed % 2 == 1 ? 1 : 2 + seed / 2 % 2, .seed = seed, .store = store}} {
        add_friends(cast_, world_, ledger_);
        if (world_.random.percent(40)) {
            add_class(cast_, world_, ledger_);
        } else {
            add_friends(cast_, world_, ledger_);
        }
    }

    Tally run() {
        choose_faults();
        while (world_.timeline.now() < chaos_length) {
            disrupt();
            take_turns(true);
        }
        world_.faults = {.notice_lost = world_.faults.notice_lost};
        settle();
        check_records_after_restart(world_, ledger_);
        return tally_;
    }

private:
    /// Each run has its own mix, some with a kind of fault left out, since one fault can hide another.
    void choose_faults() {
        Random& random = world_.random;
        world_.faults = {.store_fails = random.one_of({0, 3, 15}),
                         .store_stalls = random.one_of({0, 1, 5}),
                         .notice_lost = random.one_of({0, 30, 100}),
                         .work_fails = random.one_of({0, 30}),
                         .network_delay = random.one_of<Millis>({1ms, 30ms, 200ms})};
    }

    void disrupt() {
        Random& random = world_.random;
        const std::size_t node = random.below(world_.node_count());
        const int roll = random.between(1, 400);
        if (roll <= 7) {
            // Between turns most requests have been answered, so aim for the moments just after one.
            world_.timeline.after(random.between(0ms, world_.faults.network_delay + 8ms), [this, node] {
                world_.crash(node);
                ++tally_["crashes"];
            });
        } else if (roll <= 9) {
            world_.shut_down(node);
        } else if (roll <= 11) {
            world_.freeze(node, random.between(100ms, world_.shared ? 10s : 2s));
        } else if (roll <= 13) {
            world_.faults.outage = true;
        } else if (roll <= 50) {
            random.pick(cast_)->client().disconnect(random.one_of<Millis>({0ms, 50ms, 5s}));
        } else if (roll <= 90) {
            world_.faults.outage = false;
        } else if (roll > 200) {
            world_.start(node);
        }
    }

    void take_turns(bool acting) {
        for (const auto& person : cast_) {
            person->take_turn(acting);
        }
        world_.run_for(turn_length);
    }

    void settle() {
        const Millis deadline = world_.timeline.now() + time_to_settle;
        // Commits that were given up on may still land.
        const Millis earliest = world_.timeline.now() + 7s;
        while (true) {
            world_.start_all();
            take_turns(false);
            if (world_.timeline.now() < earliest) {
                continue;
            }
            const auto fault = disagreement(cast_, ledger_);
            if (!fault) {
                return;
            }
            if (world_.timeline.now() > deadline) {
                throw Violation{"Long after the last fault, " + *fault};
            }
        }
    }

    World world_;
    Tally tally_;
    Ledger ledger_{world_, tally_};
    Cast cast_;
};

} // namespace

Tally run_chaos(std::uint64_t seed, const StoreFactory& store) { return ChaosRun{seed, store}.run(); }

} // namespace kalah::simulation
