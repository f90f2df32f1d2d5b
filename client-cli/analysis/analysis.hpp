#pragma once

#include <chrono>

#include <kalah/engine/budget.hpp>

#include "command.hpp"

namespace kalah::cli {

void run_solve(const Arguments& arguments);
void run_review(const Arguments& arguments);

/// The limits that --time and --memory set on a search. While this lives, Ctrl-C ends the search and not the program.
class SearchLimits {
public:
    SearchLimits(const Arguments& arguments, std::optional<double> default_seconds);
    ~SearchLimits();
    SearchLimits(const SearchLimits&) = delete;
    SearchLimits& operator=(const SearchLimits&) = delete;

    [[nodiscard]] engine::Budget budget() const;
    [[nodiscard]] double seconds_used() const;
    [[nodiscard]] static bool interrupted();

private:
    std::optional<double> seconds_;
    std::size_t memory_bytes_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    void (*earlier_handler_)(int);
};

/// One line on a terminal's standard error, rewritten as work goes on and erased at the end.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Asks for the text only a few times a second, and never if there is no terminal or the work is quick.
    void update(double seconds_used, const std::function<std::string()>& text);

private:
    static constexpr double interval_seconds = 0.25;

    bool enabled_;
    bool shown_ = false;
    double next_due_ = interval_seconds;
};

} // namespace kalah::cli
