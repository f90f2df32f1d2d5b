#include <kalah/client/address.hpp>

#include <boost/algorithm/string.hpp>
#include <boost/lexical_cast/try_lexical_convert.hpp>
#include <boost/url.hpp>

#include <kalah/core/plain_text.hpp>

namespace kalah::client {
namespace {

namespace urls = boost::urls;

constexpr urls::grammar::lut_chars host_characters = urls::unreserved_chars - '~';

std::optional<int> number_in(const std::string& digits) {
    int number = 0;
    const bool read = boost::all(digits, boost::is_digit()) && boost::conversion::try_lexical_convert(digits, number);
    return read ? std::optional{number} : std::nullopt;
}

bool is_ipv4(const std::string& host) { return urls::parse_ipv4_address(host).has_value(); }

/// Takes off every ending that names a part of the site, so that an address is the same when it is saved and read
/// again.
std::string site_path(std::string_view path) {
    while (path.ends_with('/') || path.ends_with("/ws") || path.ends_with("/index.html")) {
        path = path.substr(0, path.rfind('/'));
    }
    return std::string{path};
}

/// Mail filters and chat apps put a link in the query of their own. If they leave its # unescaped, the route ends up in
/// the fragment of the outer link.
std::optional<std::string> wrapped_link(const std::string& link) {
    const std::string page = link.substr(0, link.find('#'));
    const auto outer = urls::parse_uri_reference(page);
    for (const urls::param& parameter : outer.has_value() ? outer->params() : urls::params_view{}) {
        const std::string& inner = parameter.value;
        if (inner.starts_with("http") && (parameter.key == "url" || boost::contains(inner, "#/"))) {
            return inner + link.substr(page.size());
        }
    }
    return std::nullopt;
}

} // namespace

Expected<Address> Address::parse(std::string_view typed) {
    const auto refusal = failure('"' + std::string{typed} + "\" is not a server's address. " +
                                 "Give host:port, or a URL that starts with http, https, ws or wss.");
    std::string text = boost::trim_copy(std::string{typed.substr(0, typed.find_first_of("?#"))});
    text.insert(0, boost::contains(text, "://") ? "" : "//");
    // Boost 1.81 refuses a name that starts like an IPv4 address, such as 10.0.0.5.nip.io, unless a digit is escaped.
    const std::size_t host_start = text.find("//") + 2;
    text.insert(host_start, urls::grammar::digit_chars(text[host_start]) ? "%3" : "");
    const auto url = urls::parse_uri_reference(text);
    // It also takes what follows a port's digits for the path, as in localhost:8o80.
    if (!url || url->has_userinfo() || !(url->encoded_path().empty() || url->is_path_absolute())) {
        return refusal;
    }
    const std::string scheme = plain_text(std::string{url->scheme()});
    const bool plain = scheme == "http" || scheme == "ws";
    Address address{.host = plain_text(url->host_address()), .path = site_path(url->encoded_path())};
    // A name such as kalah.example.org is public, so its server will have a certificate.
    const bool is_public =
        boost::contains(address.host, ".") && !is_ipv4(address.host) && !address.host.ends_with(".local");
    if (url->has_port()) {
        address.port = number_in(std::string{url->port()}).value_or(0);
        address.host = address.host.empty() ? Address{}.host : address.host;
    } else if (!scheme.empty() || is_public) {
        address.port = plain ? 80 : 443;
    }
    address.tls = scheme == "https" || scheme == "wss" || (scheme.empty() && address.port == 443);
    const bool sound = (address.tls || plain || scheme.empty()) && address.port >= 1 && address.port <= 65535 &&
                       !address.host.empty() &&
                       (url->host_type() == urls::host_type::ipv6 || boost::all(address.host, host_characters));
    return sound ? Expected<Address>{address} : refusal;
}

std::string Address::authority() const {
    return (boost::contains(host, ":") ? '[' + host + ']' : host) +
           (port == (tls ? 443 : 80) ? "" : ':' + std::to_string(port));
}

std::string Address::key() const {
    const bool here = host == "localhost" || host == "::1" || host == "0.0.0.0";
    return Address{tls, here ? Address{}.host : host, port, path}.url();
}

bool Address::is_loopback() const { return key() != url() || (host.starts_with("127.") && is_ipv4(host)); }

Expected<SharedLink> SharedLink::parse(std::string_view typed) {
    std::string text = boost::trim_copy_if(std::string{typed}, boost::is_any_of(" \t\r\n<>()\"'`.,;!"));
    if (text.find_first_of("/#") == std::string::npos) {
        return SharedLink{.name = text};
    }
    if (const auto inner = wrapped_link(text)) {
        return parse(*inner);
    }
    boost::replace_first(text, "/%23", "/#");
    const std::size_t hash = std::min(text.find('#'), text.size());
    const std::string route = text.substr(hash, text.find_first_of("?&#", hash + 1) - hash);
    const auto escaped = urls::make_pct_string_view(route);
    std::vector<std::string> parts;
    boost::split(parts, boost::trim_copy_if(escaped ? escaped->decode() : route, boost::is_any_of("#/")),
                 boost::is_any_of("/"));
    if (parts.size() < 2) {
        return failure("That link has no code in it. It should end like /#/join/K7M2-QX9P.");
    }
    SharedLink link{std::nullopt, plain_text(parts[0]), parts[1], parts.size() > 2 ? parts[2] : ""};
    const std::string page = boost::trim_copy_if(text.substr(0, hash), boost::is_any_of("/"));
    return page.empty() ? link : Address::parse(page).map([&](const Address& address) {
        link.server = address;
        return link;
    });
}

std::optional<std::string> SharedLink::game() const {
    const std::size_t dash = name.rfind('-');
    const auto room = protocol::Code::parse(name.substr(0, dash));
    const auto number = dash == std::string::npos ? std::nullopt : number_in(name.substr(dash + 1));
    return room && number ? std::optional{std::string{room->symbols()} + '-' + std::to_string(*number)} : std::nullopt;
}

Expected<protocol::Code> SharedLink::code() const {
    if (const auto parsed = protocol::Code::parse(game() ? name.substr(0, name.rfind('-')) : name)) {
        return *parsed;
    }
    return failure('"' + name + "\" is not a code. A code is eight letters and digits, such as K7M2-QX9P.");
}

std::string url_escaped(std::string_view text) { return urls::encode(text, host_characters - '.'); }

} // namespace kalah::client
