#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "store/sqlite/file.hpp"
#include "store/sqlite/move_watch.hpp"
#include "store/sqlite/shredder.hpp"
#include "store/sqlite/sqlite.hpp"
#include "store/sqlite/venues.hpp"

namespace kalah::server::sqlite {
namespace {

/// A checkpoint copies the log into the file, and moves wait for it. Small batches write different pages, so one every
/// few batches keeps it short. Large ones rewrite the same pages, so theirs can wait without growing longer.
std::size_t commits_between_checkpoints(std::size_t batch) {
    return std::max({std::size_t{40}, 5 * batch, batch * batch / 5});
}

class SqliteDatabase final : public Database {
public:
    SqliteDatabase(const std::filesystem::path& path, Access access) : file_{open_file(path, access)}, access_{access} {
        connection().wait_for_locks(lock_patience());
        if (access == Access::server) {
            watch_.emplace(connection());
        }
    }

    SqliteDatabase(const SqliteDatabase&) = delete;
    SqliteDatabase& operator=(const SqliteDatabase&) = delete;

    ~SqliteDatabase() override {
        try {
            refuse_if_moved();
            if (shredder_.owed()) {
                shred();
            }
        } catch (const std::exception& error) {
            spdlog::error("The database was closed while {}", error.what());
        }
    }

    std::vector<CommitOutcome> commit(std::span<const Commit> commits) override {
        std::vector<CommitOutcome> outcomes;
        outcomes.reserve(commits.size());
        write(Flush::now, [&] {
            for (const Commit& commit : commits) {
                outcomes.push_back(venues_.apply(commit));
                if (commit.deletes_venue || commit.shreds) {
                    shredder_.note_deletion();
                }
            }
        });
        logged_commits_ += commits.size();
        checkpoint_due_ = logged_commits_ >= commits_between_checkpoints(commits.size());
        return outcomes;
    }

    void tidy_up() noexcept override {
        if (std::exchange(checkpoint_due_, false)) {
            logged_commits_ = 0;
            connection().checkpoint();
        }
    }

    std::vector<std::optional<StoredVenue>> load(std::span<const Lookup> lookups) override {
        std::vector<std::optional<StoredVenue>> venues;
        venues.reserve(lookups.size());
        const RollbackGuard guard{connection()};
        begin_read_.run();
        for (const Lookup& lookup : lookups) {
            venues.push_back(venues_.load(lookup));
        }
        end_.run();
        return venues;
    }

    std::vector<ScannedRow> scan(const Scan& scan) override { return venues_.scan(scan); }

    std::vector<Sighting> survey(std::span<const VenueId> ids) override {
        std::vector<Sighting> sightings;
        sightings.reserve(ids.size());
        for (const VenueId& id : ids) {
            sightings.push_back({.id = id, .version = venues_.version_of(id)});
        }
        return sightings;
    }

    ServiceTime beat() override {
        if (access_ == Access::server) {
            if (failing_) {
                prove_room_to_write();
            }
            advance_time();
            if (shredder_.due()) {
                shred();
            }
        }
        return ServiceTime{Millis{connection().integer("SELECT time_ms FROM service")}};
    }

    bool changed_elsewhere() override {
        const std::int64_t version = connection().integer("PRAGMA data_version");
        return std::exchange(data_version_, version) != version;
    }

    /// Makes a venue with a row in every index and takes it back, then reads the timeouts.
    void probe() override {
        Commit trial{.venue = "(probe)", .body = "{}"};
        for (std::size_t index = 0; index < enum_names(Index{}).size(); ++index) {
            trial.put.push_back({{static_cast<Index>(index), trial.venue}, ""});
        }
        refuse_if_moved();
        const RollbackGuard guard{connection()};
        begin_write_.run();
        std::ignore = venues_.apply(trial);
        std::ignore = venues_.scan(probing_scan());
    }

private:
    enum class Flush : std::uint8_t { now, later };

    [[nodiscard]] Connection& connection() { return file_.connection; }
    [[nodiscard]] Millis lock_patience() const { return Millis{access_ == Access::server ? 500 : 3000}; }

    void refuse_if_moved() {
        if (const auto trouble = watch_ ? watch_->check() : std::nullopt) {
            throw MovedError{*trouble};
        }
    }

    template <class Changes>
    void write(Flush flush, Changes changes) {
        refuse_if_moved();
        try {
            set_flush(flush);
            const RollbackGuard guard{connection()};
            begin_write_.run();
            changes();
            end_.run();
        } catch (const RequestError&) {
            throw;
        } catch (const DatabaseError&) {
            failing_ = true;
            throw;
        }
    }

    /// Writes a large value and removes it. A beat is so small that it may fit on a disk that refuses moves, and
    /// clocks would then run while nobody can move.
    void prove_room_to_write() {
        write(Flush::now, [&] { connection().execute("UPDATE service SET ballast = randomblob(262144)"); });
        write(Flush::now, [&] { connection().execute("UPDATE service SET ballast = NULL"); });
        failing_ = false;
    }

    /// A beat is not flushed, so that an idle server lets its disk rest. The log is written in order, so a commit's
    /// flush also covers the beats before it.
    void advance_time() {
        const auto now = std::chrono::floor<Millis>(std::chrono::system_clock::now()).time_since_epoch();
        write(Flush::later, [&] { advance_.run(now.count(), longest_beat_gap.count()); });
    }

    void shred() {
        connection().wait_for_locks(Millis{0}); // Moves must not wait for a backup to end.
        shredder_.run(connection());
        connection().wait_for_locks(lock_patience());
    }

    void set_flush(Flush wanted) {
        if (flush_ != wanted) {
            connection().execute(wanted == Flush::now ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
            flush_ = wanted;
        }
    }

    File file_;
    Access access_;
    Venues venues_{connection()};
    Statement begin_read_ = connection().prepare("BEGIN");
    Statement begin_write_ = connection().prepare("BEGIN IMMEDIATE");
    Statement end_ = connection().prepare("COMMIT");
    Statement advance_ = connection().prepare(
        "UPDATE service SET time_ms = time_ms + max(0, min(?1 - coalesce(beat_at_ms, ?1), ?2)), beat_at_ms = ?1");
    std::int64_t data_version_ = connection().integer("PRAGMA data_version");
    Flush flush_ = Flush::now;
    std::size_t logged_commits_ = 0;
    bool checkpoint_due_ = false;
    bool failing_ = false;
    std::optional<MoveWatch> watch_; ///< Only a server has one.
    Shredder shredder_;
};

} // namespace

std::unique_ptr<Database> open_database(const std::filesystem::path& path, Access access) {
    return std::make_unique<SqliteDatabase>(path, access);
}

} // namespace kalah::server::sqlite
