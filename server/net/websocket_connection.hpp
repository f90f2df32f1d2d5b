#pragma once

#include <string>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "net/connection.hpp"

namespace kalah::server {

using RequestHead = boost::beast::http::request<boost::beast::http::empty_body>;

/// Answers an upgrade request, then links the client to the hub as coming from `address`.
void start_websocket(Transport& transport, Arrival arrival, const RequestHead& upgrade, std::string address);

} // namespace kalah::server
