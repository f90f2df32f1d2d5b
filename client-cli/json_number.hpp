#pragma once

#include <stdexcept>

#include <boost/lexical_cast/try_lexical_convert.hpp>
#include <nlohmann/json.hpp>

namespace kalah::cli {

/// Throws unless the value is a whole number that fits. nlohmann/json would turn any number into some `int`.
[[nodiscard]] inline int int_in(const nlohmann::json& json) {
    int number = 0;
    if (!json.is_number() || !boost::conversion::try_lexical_convert(json.dump(), number)) {
        throw std::invalid_argument{"A number is not whole, or is too large."};
    }
    return number;
}

} // namespace kalah::cli
