#include "store/sqlite/file.hpp"

#include <cerrno>
#include <fstream>

#include "store/sqlite/schema.hpp"

namespace kalah::server::sqlite {
namespace {

// `secure_delete` overwrites what is deleted. Pages of 1, 2 and 8 KiB each cost more CPU a move. The automatic
// checkpoint is only a backstop for `tidy_up`.
constexpr const char* file_settings = R"(
    PRAGMA page_size = 4096;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA cache_size = -8192;
    PRAGMA wal_autocheckpoint = 4000;
    PRAGMA journal_size_limit = 33554432;
)";

/// The lock is an open transaction on an empty database beside the real one. That works wherever SQLite does, ends
/// with its process, and leaves the real file open to backups and commands.
Connection lock_out_servers(const Connection& database) {
    const std::string name = database.file_name() + "-lock";
    Connection lock{std::u8string{name.begin(), name.end()}, Connection::IfMissing::create};
    if (lock.read_only()) {
        throw DatabaseError{"this user may not write to " + name};
    }
    try {
        lock.execute("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    } catch (const BusyError&) {
        throw DatabaseError{"another kalah-server is using it; stop that one, or choose a different file"};
    }
    return lock;
}

Connection open_checked(const std::filesystem::path& path) {
    if (std::filesystem::is_directory(path)) {
        throw DatabaseError{"it is a folder; name a file in it, such as " + (path / "kalah.db").string()};
    }
    const bool had_log = std::filesystem::exists(std::filesystem::path{path} += "-wal");
    Connection connection{path, Connection::IfMissing::fail};
    connection.wait_for_locks(Millis{3000});
    connection.checkpoint_on_close(!had_log); // A file that is refused stays as it was, log and all.
    std::ignore = schema_version(connection);
    connection.checkpoint_on_close(true);
    return connection;
}

} // namespace

File open_file(const std::filesystem::path& path, Access access) {
    std::error_code unreachable; // Creating the file reports it better.
    if (access == Access::server && !std::filesystem::exists(path, unreachable)) {
        create_private_file(path);
    }
    File file{.connection = access == Access::server ? open_checked(path) : open_existing(path)};
    if (file.connection.read_only()) {
        throw DatabaseError{"this user may not write to it"};
    }
    // A command must not change the schema under an older server.
    if (access == Access::server || schema_version(file.connection) < migrations().size()) {
        file.server_lock = lock_out_servers(file.connection);
    }
    file.connection.execute(file_settings);
    migrate(file.connection);
    return file;
}

Connection open_existing(const std::filesystem::path& path) {
    if (!std::filesystem::exists(path)) {
        throw DatabaseError{"there is no such file"};
    }
    Connection connection = open_checked(path);
    if (schema_version(connection) == 0) {
        throw DatabaseError{"it is empty"};
    }
    return connection;
}

void create_private_file(const std::filesystem::path& path) {
    if (!std::ofstream{path, std::ios::app}) {
        const int cause = errno;
        throw DatabaseError{cause == ENOENT ? "its folder does not exist"
                                            : "it cannot be created (" + std::generic_category().message(cause) + ")"};
    }
    using std::filesystem::perms;
    std::error_code unsupported; // Some file systems have no permissions.
    std::filesystem::permissions(path, perms::owner_read | perms::owner_write, unsupported);
}

} // namespace kalah::server::sqlite
