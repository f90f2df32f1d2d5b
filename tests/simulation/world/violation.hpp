#pragma once

#include <stdexcept>
#include <string>

namespace kalah::simulation {

/// The server broke a promise.
class Violation : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace kalah::simulation
