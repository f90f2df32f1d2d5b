#pragma once

#include "store/archive.hpp"
#include "store/postgres/notices.hpp"
#include "store/threaded_store.hpp"

// What the rest of the store sees of PostgreSQL. Everything throws `DatabaseError`.
namespace kalah::server::postgres {

/// Creates or migrates the tables, and connects as a new node.
[[nodiscard]] Connections connect_node(const std::string& address, Access access);

[[nodiscard]] std::unique_ptr<NoticeListener> make_listener(const std::string& address, NodeId node);

[[nodiscard]] Archive read_archive(const std::string& address);

/// Fills an empty database that no node is using, all or nothing. Returns how many venues.
std::int64_t write_archive(const Archive& archive, const std::string& address);

} // namespace kalah::server::postgres
