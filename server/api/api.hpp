#pragma once

#include "api/http.hpp"
#include "hub/hub.hpp"

namespace kalah::server {

/// Answers /readyz, /metrics and everything under /api/, and any other path with 404. `respond` is called exactly
/// once on the hub's thread, perhaps before this returns.
void serve_api(Hub& hub, const HttpRequest& request, Respond respond);

} // namespace kalah::server
