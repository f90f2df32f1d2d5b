#include "net/target.hpp"

#include <algorithm>

#include "net/strings.hpp"

namespace kalah::server {
namespace {

std::optional<std::string> percent_decoded(std::string_view text) {
    std::string decoded;
    for (auto escape = text.find('%'); escape != std::string_view::npos; escape = text.find('%')) {
        const std::string_view digits = text.substr(escape + 1, 2);
        const auto byte = strings::to_number<unsigned char>(digits, 16);
        if (digits.size() != 2 || !byte || *byte == 0) {
            return std::nullopt;
        }
        decoded.append(text.substr(0, escape)).push_back(static_cast<char>(*byte));
        text.remove_prefix(escape + 3);
    }
    return decoded.append(text);
}

std::optional<std::string> form_decoded(std::string_view text) {
    std::string spaced{text};
    std::ranges::replace(spaced, '+', ' ');
    return percent_decoded(spaced);
}

/// A request may name the whole URL, as one meant for a proxy does.
std::string_view without_origin(std::string_view target) {
    const auto scheme_end = target.find("://");
    if (target.starts_with('/') || scheme_end == std::string_view::npos) {
        return target;
    }
    const auto path = target.find('/', scheme_end + 3);
    return path == std::string_view::npos ? "/" : target.substr(path);
}

} // namespace

std::optional<HttpRequest> parse_target(std::string_view target) {
    std::string_view query = without_origin(target);
    auto path = percent_decoded(strings::take_until(query, '?'));
    if (!path || !path->starts_with('/')) {
        return std::nullopt;
    }
    HttpRequest request{.path = std::move(*path)};
    while (!query.empty()) {
        std::string_view pair = strings::take_until(query, '&');
        auto name = form_decoded(strings::take_until(pair, '='));
        auto value = form_decoded(pair);
        if (!name || !value) {
            return std::nullopt;
        }
        if (!name->empty()) {
            request.query.insert_or_assign(std::move(*name), std::move(*value));
        }
    }
    return request;
}

} // namespace kalah::server
