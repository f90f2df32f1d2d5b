#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <kalah/core/expected.hpp>

// All that depends on the operating system.
namespace kalah::cli {

/// Empty when the variable is unset or blank.
[[nodiscard]] std::optional<std::string> environment(const char* name);

/// Opens any standard stream that is closed, so that no socket or file is mistaken for one.
void reserve_standard_streams();
[[nodiscard]] bool input_is_terminal();
[[nodiscard]] bool output_takes_escapes();
[[nodiscard]] bool errors_take_escapes();
[[nodiscard]] std::size_t terminal_columns();

/// While this lives, keys arrive one at a time and unechoed, Ctrl-C among them. A fatal signal restores the terminal
/// too.
class RawKeys {
public:
    RawKeys();
    ~RawKeys();
    RawKeys(const RawKeys&) = delete;
    RawKeys& operator=(const RawKeys&) = delete;

    /// What Ctrl-Z does: stops the process until the shell continues it.
    static void suspend();
};

/// Reads standard input on a thread of its own, at most one chunk ahead of `take`.
class InputReader {
public:
    struct Chunk {
        std::string bytes;
        bool ended = false;
    };

    /// `wake` is called on that thread when there is something to take.
    explicit InputReader(std::function<void()> wake);
    ~InputReader();
    InputReader(const InputReader&) = delete;
    InputReader& operator=(const InputReader&) = delete;

    [[nodiscard]] Chunk take();

private:
    struct Shared;
    std::unique_ptr<Shared> shared_;
};

/// The client's own folder under XDG_DATA_HOME.
[[nodiscard]] std::filesystem::path data_directory();

/// Runs `action` while no other process does so for this folder, which is created for its owner alone.
[[nodiscard]] Expected<void> with_folder_locked(const std::filesystem::path& folder,
                                                const std::function<Expected<void>()>& action);

/// Replaces a file whole or not at all, durably, readable by its owner alone. Hold the folder's lock.
[[nodiscard]] Expected<void> replace_private_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace kalah::cli
