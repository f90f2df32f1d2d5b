#pragma once

#include "store/sqlite/connection.hpp"

namespace kalah::server::sqlite {

/// The statements that read and write venues. The caller provides the transaction.
class Venues {
public:
    explicit Venues(Connection& connection);

    /// On a conflict nothing has been written, so the transaction can go on.
    [[nodiscard]] CommitOutcome apply(const Commit& commit);
    [[nodiscard]] std::optional<StoredVenue> load(const Lookup& lookup);
    [[nodiscard]] std::vector<ScannedRow> scan(const Scan& scan);
    [[nodiscard]] Version version_of(const VenueId& id) { return find(id).version; }

private:
    struct Found {
        std::int64_t number = 0;
        Version version = 0;
    };

    [[nodiscard]] Found find(const VenueId& id);
    [[nodiscard]] std::optional<std::int64_t> owner_of(const std::string& alias);
    [[nodiscard]] bool takes_foreign_alias(const Commit& commit, std::int64_t number);
    /// Returns the venue's number.
    std::int64_t write_body(const Commit& commit, std::int64_t number);

    Connection& connection_;
    Statement find_;
    Statement find_owner_;
    Statement swap_body_;
    Statement insert_;
    Statement set_version_;
    Statement delete_;
    Statement put_entry_;
    Statement erase_entry_;
    Statement erase_entries_;
    Statement read_;
    Statement read_parts_;
    Statement scan_;
};

} // namespace kalah::server::sqlite
