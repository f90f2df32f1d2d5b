#pragma once

#include "online/session.hpp"

namespace kalah::cli {

/// Something that a person stays connected for: a game, a lesson or a class to run.
class Activity {
public:
    Activity() = default;
    virtual ~Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;

    virtual void hear(const Incoming& incoming) = 0;
    /// Whether the server has said enough for commands to make sense.
    [[nodiscard]] virtual bool has_begun() const = 0;
    /// Whether a script's line, which has been next for `waited`, should go on waiting for its moment.
    [[nodiscard]] virtual bool is_early(const std::string& line, Millis waited) const = 0;
    virtual void obey(const std::string& line) = 0;
    [[nodiscard]] virtual std::string prompt() const = 0;
    /// Asked only while every request has had its reply.
    [[nodiscard]] virtual bool is_finished() const = 0;
    /// Whether it goes on with no input, and so may wait for the server for ever.
    [[nodiscard]] virtual bool only_watches() const = 0;
};

/// Passes news and typed lines to the activity until it finishes or the person quits.
void attend(Session& session, Activity& activity);

} // namespace kalah::cli
