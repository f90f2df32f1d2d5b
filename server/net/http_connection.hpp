#pragma once

#include "net/address.hpp"
#include "net/asio.hpp"
#include "net/transport.hpp"

namespace kalah::server {

/// Serves a socket that has just been accepted, or tells it which limit it has met.
void start_http(Transport& transport, Socket socket, const IpAddress& peer);

} // namespace kalah::server
