#pragma once

#include <string>
#include <utility>

#include <tl/expected.hpp>

namespace kalah {

/// A value, or the reason there is none. The default error is a sentence fit to show a person.
template <class T, class E = std::string>
using Expected = tl::expected<T, E>;

[[nodiscard]] inline tl::unexpected<std::string> failure(std::string reason) {
    return tl::unexpected<std::string>{std::move(reason)};
}

} // namespace kalah
