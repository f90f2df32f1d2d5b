#pragma once

#include <stdexcept>
#include <string>

#include <kalah/core/expected.hpp>

namespace kalah::cli {

/// Ends the command: `main` prints the reason and exits with 1.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The value, or a `Failure` with its reason after `context`.
template <class T>
T must(Expected<T> value, const std::string& context = "") {
    if (!value) {
        throw Failure{context + value.error()};
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*value);
    }
}

} // namespace kalah::cli
