#include "hub/queue/venue_queue.hpp"

#include <algorithm>
#include <cassert>

#include <spdlog/spdlog.h>

#include "domain/venues/codec.hpp"
#include "domain/venues/rows.hpp"

namespace kalah::server {
namespace {

constexpr int most_conflicts = 32;
/// A commit of unknown outcome can still land for some seconds, so the venue is reread once a beat for that long.
constexpr int rechecks_after_doubt = 15;
constexpr std::size_t most_waiting_jobs = 20'000;
/// Decoding this much takes about a millisecond.
constexpr std::size_t most_bytes_to_decode_here = 16'384;

Outcome outcome_of(const OrError<Plan>& plan) {
    if (!plan) {
        return Outcome::refusal;
    }
    return plan->next || plan->deletes ? Outcome::change : Outcome::no_change;
}

std::size_t bytes_in(const StoredVenue& stored) {
    std::size_t bytes = stored.body ? stored.body->size() : 0;
    for (const std::string& part : stored.parts) {
        bytes += part.size();
    }
    return bytes;
}

/// Deciding anything in a class copies or visits its pupils and rooms. This is about as many bytes as take that long.
std::size_t weight_of(const Venue& venue) {
    constexpr std::size_t bytes_for_each = 16;
    const WholeClass* whole = class_in(venue);
    return whole != nullptr ? bytes_for_each * (whole->classroom->pupils.size() + whole->rooms.size()) : 0;
}

} // namespace

void VenueQueue::submit(Job job) {
    if (jobs_.size() >= most_waiting_jobs) {
        job.refused(nullptr, {ErrorCode::unavailable, reasons::room_busy()});
        return;
    }
    jobs_.push_back({std::move(job)});
    advance();
}

void VenueQueue::create(Venue venue, Commit first, CreationReplies replies) {
    assert(phase_ == Phase::idle && !venue_);
    phase_ = Phase::committing;
    tools_.store.commit(std::move(first), [this, self = shared_from_this(), venue = std::move(venue),
                                           replies = std::move(replies)](CommitOutcome outcome) mutable {
        if (outcome == CommitOutcome::stored) {
            venue_ = std::move(venue);
            version_ = 1;
            trust_ = Trust::current;
            replies.stored(*venue_);
            tools_.changed({id_, VenueChange::Cause::stored, &*venue_});
        } else if (outcome == CommitOutcome::conflict) {
            replies.taken();
        } else {
            replies.refused(store_unavailable().value());
        }
        phase_ = Phase::idle;
        advance();
    });
}

void VenueQueue::refresh() {
    if (trust_ == Trust::current) {
        trust_ = Trust::outdated;
        advance();
    }
}

void VenueQueue::set_followed(bool followed) {
    followed_ = followed;
    advance();
}

void VenueQueue::set_lingering(bool lingering) {
    lingering_ = lingering;
    advance();
}

// A running clock keeps a room in use so that a player's absence goes on being counted.
bool VenueQueue::is_in_use() const { return followed_ || (venue_ && has_running_clock(*venue_)); }

void VenueQueue::advance() {
    const auto self = shared_from_this(); // Leaving memory drops the table's reference.
    std::optional<OrError<Plan>> decided;
    while (true) {
        check_invariants();
        switch (next_step(situation(decided))) {
        case NextStep::decide:
            decided = decide();
            continue;
        case NextStep::load:
            load();
            break;
        case NextStep::commit:
            commit(std::move(**decided));
            break;
        case NextStep::answer:
            answer(*decided);
            break;
        case NextStep::leave_memory:
            tools_.changed({id_, VenueChange::Cause::left_memory});
            return;
        case NextStep::wait:
            return;
        }
        decided.reset();
    }
}

void VenueQueue::check_invariants() const {
    assert(venue_.has_value() == (version_ > 0));
    assert(!venue_ || venue_->id == id_);
    assert(trust_ != Trust::in_doubt || rechecks_left_ > 0);
    assert(phase_ != Phase::idle || venue_ || !followed_);
}

Situation VenueQueue::situation(const std::optional<OrError<Plan>>& decided) const {
    Situation now{phase_, trust_, venue_.has_value(), jobs_.empty() && (lingering_ || is_in_use()),
                  tools_.store.shared()};
    if (!jobs_.empty()) {
        const Waiting& first = jobs_.front();
        now.job = {first.job.needs, first.reloaded, decided ? std::optional{outcome_of(*decided)} : std::nullopt};
    }
    return now;
}

OrError<Plan> VenueQueue::decide() const {
    if (!venue_) {
        return nothing_there();
    }
    try {
        return jobs_.front().job.decide(*venue_, tools_.time.moment());
    } catch (const std::exception& error) {
        // Due work is retried after a restart, so a fault in it that ended the process would do so again and again.
        spdlog::error("Work on the room or class {} failed: {}", id_, error.what());
        return too_busy();
    }
}

void VenueQueue::answer(const OrError<Plan>& plan) {
    charge_first_job(venue_ && !(plan && plan->is_free) ? weight_of(*venue_) : 0);
    const Job job = std::move(jobs_.front().job);
    jobs_.pop_front();
    phase_ = Phase::answering;
    if (!plan) {
        job.refused(venue(), plan.error());
    } else if (plan->then) {
        plan->then(*venue_);
    }
    phase_ = Phase::idle;
}

void VenueQueue::charge_first_job(std::size_t bytes) const {
    if (bytes > 0 && !jobs_.empty() && !jobs_.front().job.payer.empty()) {
        tools_.quotas.charge(jobs_.front().job.payer, Quota::bytes_handled, static_cast<double>(bytes));
    }
}

void VenueQueue::refuse_all(const CodedRefusal& error) {
    for (const Waiting& waiting : std::exchange(jobs_, {})) {
        waiting.job.refused(nullptr, error);
    }
}

void VenueQueue::load() {
    assert(phase_ == Phase::idle);
    phase_ = Phase::loading;
    if (trust_ == Trust::outdated) {
        trust_ = Trust::current; // A notice that comes during the load makes it outdated again.
    }
    tools_.store.load({.name = id_, .known = version_}, [this, self = shared_from_this(), jobs_covered = jobs_.size()](
                                                            Expected<std::optional<StoredVenue>> loaded) {
        if (!loaded || !tools_.time.has_started()) {
            finish_load(store_unavailable(), jobs_covered);
        } else if (!*loaded) {
            venue_.reset();
            version_ = 0;
            finish_load({}, jobs_covered);
        } else if ((*loaded)->version > version_) {
            decode(std::move(**loaded), jobs_covered);
        } else {
            finish_load((*loaded)->presence, jobs_covered);
        }
    });
}

void VenueQueue::decode(StoredVenue stored, std::size_t jobs_covered) {
    const std::size_t bytes = bytes_in(stored);
    charge_first_job(bytes);
    if (bytes <= most_bytes_to_decode_here) {
        install(decode_venue(stored, venue()), stored, jobs_covered);
        return;
    }
    const auto large = std::make_shared<const StoredVenue>(std::move(stored));
    tools_.host.compute(
        WorkLane::play, [large, known = venue_] { return decode_venue(*large, known ? &*known : nullptr); },
        [this, self = shared_from_this(), large, jobs_covered](std::optional<Expected<Venue>> decoded) {
            if (decoded) {
                install(std::move(*decoded), *large, jobs_covered);
            } else {
                finish_load(too_busy(), jobs_covered);
            }
        });
}

void VenueQueue::install(Expected<Venue> decoded, const StoredVenue& stored, std::size_t jobs_covered) {
    if (!decoded) {
        spdlog::error("Cannot read the stored room or class {}: {}", id_, decoded.error());
        finish_load(refuse(ErrorCode::unavailable, reasons::room_damaged()), jobs_covered);
        return;
    }
    venue_ = std::move(*decoded);
    version_ = stored.version;
    finish_load(stored.presence, jobs_covered);
}

void VenueQueue::finish_load(OrError<std::span<const std::string>> presence, std::size_t jobs_covered) {
    assert(phase_ == Phase::loading && jobs_covered <= jobs_.size());
    if (presence) {
        std::for_each_n(jobs_.begin(), jobs_covered, [](Waiting& waiting) { waiting.reloaded = true; });
        tools_.changed({id_, VenueChange::Cause::loaded, venue(), *presence});
    } else {
        // A recheck that fails starts no new round of them, or a damaged venue could never leave memory.
        if (trust_ != Trust::in_doubt) {
            doubt();
        }
        refuse_all(presence.error());
    }
    phase_ = Phase::idle;
    advance();
}

void VenueQueue::commit(Plan plan) {
    assert(phase_ == Phase::idle && venue_ && !jobs_.empty());
    assert(jobs_.front().reloaded || trust_ == Trust::current);
    Commit change = plan.deletes ? Commit{.venue = id_, .expected = version_, .deletes_venue = true}
                                 : commit_for(&*venue_, version_, *plan.next);
    if (auto admitted = admit(plan, change); !admitted) {
        answer(tl::unexpected{std::move(admitted.error())});
        return;
    }
    if (plan.redacted) {
        change.shreds = true;
        std::ranges::move(*plan.redacted, std::back_inserter(change.put));
    }
    phase_ = Phase::committing;
    tools_.store.commit(std::move(change), [this, self = shared_from_this(), plan = std::move(plan),
                                            began = tools_.host.steady_now()](CommitOutcome outcome) mutable {
        tools_.metrics.count_commit(tools_.host.steady_now() - began);
        finish_commit(std::move(plan), outcome);
        phase_ = Phase::idle;
        advance();
    });
}

OrError<void> VenueQueue::admit(const Plan& plan, const Commit& change) const {
    // A node whose reading of service time is old would charge a clock wrongly.
    if (plan.next && !tools_.time.is_current() && (has_running_clock(*plan.next) || has_running_clock(*venue_))) {
        return store_unavailable();
    }
    const std::string& payer = jobs_.front().job.payer;
    if (payer.empty() || plan.is_free) {
        return {};
    }
    const CommitCost cost = cost_of(change);
    charge_first_job(weight_of(*venue_) + cost.written);
    if (cost.kept == 0) {
        return {};
    }
    return tools_.quotas.require_left(payer, Quota::bytes_kept).map([&] {
        tools_.quotas.charge(payer, Quota::bytes_kept, static_cast<double>(cost.kept));
    });
}

void VenueQueue::finish_commit(Plan plan, CommitOutcome outcome) {
    assert(phase_ == Phase::committing && !jobs_.empty());
    if (outcome == CommitOutcome::unknown) {
        doubt();
        refuse_all(store_unavailable().value());
        return;
    }
    if (outcome == CommitOutcome::conflict) {
        tools_.metrics.count_conflict();
        refresh();
        jobs_.front().reloaded = false;
        if (++jobs_.front().conflicts > most_conflicts) {
            answer(store_unavailable());
        }
        return;
    }
    const std::optional<Venue> before = std::exchange(venue_, std::move(plan.next));
    version_ = venue_ ? version_ + 1 : 0;
    if (trust_ == Trust::in_doubt) {
        trust_ = Trust::current; // An earlier commit that lands now finds its version gone.
    }
    jobs_.pop_front();
    if (plan.then) {
        plan.then(venue_ ? *venue_ : *before);
    }
    tools_.changed({id_, VenueChange::Cause::stored, venue(), {}, &*before});
}

void VenueQueue::doubt() {
    if (!venue_) {
        trust_ = Trust::outdated;
        return;
    }
    trust_ = Trust::in_doubt;
    if (std::exchange(rechecks_left_, rechecks_after_doubt) == 0) {
        recheck_later();
    }
}

void VenueQueue::recheck_later() {
    tools_.host.after(beat_interval, [this, self = shared_from_this()] {
        if (trust_ != Trust::in_doubt) {
            rechecks_left_ = 0;
        } else if (!tools_.time.store_is_up() || phase_ != Phase::idle) {
            recheck_later();
        } else if (--rechecks_left_ > 0) {
            recheck_later();
            load();
        } else {
            trust_ = Trust::outdated;
            advance();
        }
    });
}

} // namespace kalah::server
