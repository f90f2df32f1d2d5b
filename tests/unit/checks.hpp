#pragma once

#include <ostream>
#include <stdexcept>
#include <string>
#include <string_view>

#include <doctest/doctest.h>

#include <kalah/core/expected.hpp>

namespace kalah::test {

/// The value, or a failed test that gives the reason.
template <class T>
T must(Expected<T> result) {
    if (!result) {
        throw std::runtime_error{result.error()};
    }
    return *std::move(result);
}

/// The reason for a refusal, or "accepted". Compare it with `doctest::Contains`.
template <class T>
doctest::String refusal(const Expected<T>& result) {
    return result ? "accepted" : result.error().c_str();
}

} // namespace kalah::test
