#pragma once

#include "domain/venues/venue.hpp"

namespace kalah::fuzz {

/// The venue as a new node would load it, once it has been stored.
[[nodiscard]] Expected<server::Venue> stored_and_loaded(const server::Venue& venue);

/// Makes each message and file that the server makes of the venue, and gives the messages.
[[nodiscard]] std::vector<std::string> serve(const server::Venue& venue);

} // namespace kalah::fuzz
