#include "store/postgres/address.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>

#include <libpq-fe.h>

namespace kalah::server::postgres {

bool is_address(std::string_view location) {
    constexpr std::array<std::string_view, 9> openings{
        "postgresql://", "postgres://", "host=", "hostaddr=", "port=", "dbname=", "user=", "password=", "service="};
    return std::any_of(openings.begin(), openings.end(), [&](auto opening) { return location.starts_with(opening); });
}

std::optional<std::string> describe_address(const std::string& location) {
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options{
        PQconninfoParse(location.c_str(), nullptr), &PQconninfoFree};
    if (!options) {
        return std::nullopt;
    }
    std::map<std::string_view, std::string> parts;
    for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
        parts[option->keyword] = option->val == nullptr ? "" : option->val;
    }
    // An unescaped @ or / in a password pushes the rest of it into these.
    if ((parts["host"] + parts["dbname"]).find('@') != std::string::npos ||
        parts["port"].find_first_not_of("0123456789,") != std::string::npos) {
        return std::nullopt;
    }
    return "postgresql://" + (parts["user"].empty() ? "" : parts["user"] + "@") + parts["host"] +
           (parts["port"].empty() ? "" : ":" + parts["port"]) + "/" + parts["dbname"];
}

} // namespace kalah::server::postgres
