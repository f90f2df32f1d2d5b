#include "store/open.hpp"

#include "store/postgres/address.hpp"
#include "store/postgres/postgres.hpp"
#include "store/sqlite/sqlite.hpp"

namespace kalah::server {
namespace {

bool is_url(const std::string& location) { return location.find("://") != std::string::npos; }

/// A mistyped URL must not become the name of a new, empty database.
std::filesystem::path file_at(const std::string& location) {
    if (location.empty() || is_url(location)) {
        throw DatabaseError{"give the path of a SQLite file, or a URL that starts with postgresql://"};
    }
    return location;
}

template <class Action>
auto or_explain(const std::string& what, Action action) -> Expected<decltype(action())> {
    try {
        return action();
    } catch (const std::filesystem::filesystem_error& error) {
        return failure("Cannot " + what + ": " + error.code().message() + ".");
    } catch (const DatabaseError& error) {
        return failure("Cannot " + what + ": " + error.what() + ".");
    }
}

} // namespace

Expected<std::unique_ptr<Store>> open_store(const std::string& location, Post post, Access access) {
    return or_explain("open the database " + describe_location(location), [&] {
        Connections connections = postgres::is_address(location)
                                      ? postgres::connect_node(location, access)
                                      : Connections{.writer = sqlite::open_database(file_at(location), access)};
        return make_threaded_store(std::move(connections), std::move(post));
    });
}

std::string describe_location(const std::string& location) {
    if (postgres::is_address(location)) {
        return postgres::describe_address(location).value_or("postgresql://...");
    }
    return is_url(location) ? location.substr(0, location.find("://")) + "://..." : location;
}

Expected<std::int64_t> backup_database(const std::string& from, const std::string& to) {
    return or_explain("back up " + describe_location(from) + " to " + describe_location(to), [&] {
        if (to.empty() || is_url(to) || postgres::is_address(to)) {
            throw DatabaseError{"a backup is written to a file"};
        }
        return postgres::is_address(from) ? sqlite::write_archive(postgres::read_archive(from), to)
                                          : sqlite::copy_file(file_at(from), to);
    });
}

Expected<std::int64_t> transfer_database(const std::string& sqlite, const std::string& postgres) {
    return or_explain("transfer " + describe_location(sqlite) + " to " + describe_location(postgres), [&] {
        if (postgres::is_address(sqlite) || !postgres::is_address(postgres)) {
            throw DatabaseError{"a transfer goes from a SQLite file to a postgresql:// URL"};
        }
        return postgres::write_archive(sqlite::read_archive(file_at(sqlite)), postgres);
    });
}

} // namespace kalah::server
