#pragma once

#include <cmath>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "domain/classes/classroom.hpp"

// What the readers of stored rooms and classes share. Everything here throws on a body that it cannot read.
namespace kalah::server::reading {

using Json = nlohmann::json;

inline void ensure(bool holds, const char* what) {
    if (!holds) {
        throw std::runtime_error{std::string{"invalid "} + what};
    }
}

template <class Maybe>
auto valid(Maybe maybe, const char* what) {
    ensure(maybe.has_value(), what);
    return std::move(*maybe);
}

inline const std::string& text_in(const Json& json) { return json.get_ref<const std::string&>(); }
inline Code code_in(const Json& json) { return valid(Code::parse(text_in(json)), "code"); }
inline Digest digest_in(const Json& json) { return valid(Digest::from_hex(text_in(json)), "digest"); }

/// The bounds on numbers are far beyond any that play reaches, and far below those at which sums would overflow.
inline std::int64_t bounded_in(const Json& json, std::int64_t most) {
    ensure(json.is_number_integer() && std::abs(json.get<double>()) <= static_cast<double>(most), "number");
    return json.get<std::int64_t>();
}

inline int int_in(const Json& json) { return static_cast<int>(bounded_in(json, 100'000'000)); }
inline std::int64_t long_in(const Json& json) { return bounded_in(json, 1'000'000'000'000'000); }
inline std::size_t size_in(const Json& json) {
    ensure(json.is_number_unsigned(), "number");
    return static_cast<std::size_t>(int_in(json));
}
inline ServiceTime service_time_in(const Json& json) { return ServiceTime{Millis{long_in(json)}}; }
inline WallTime wall_time_in(const Json& json) {
    return WallTime{std::chrono::seconds{bounded_in(json, 100'000'000'000)}};
}

template <NamedEnum Enum>
Enum enum_in(const Json& json) {
    return valid(from_name<Enum>(text_in(json)), "name");
}

template <class Read>
auto optional_in(const Json& object, const char* name, Read read) {
    using Value = std::decay_t<decltype(read(object))>;
    const auto found = object.find(name);
    return found == object.end() || found->is_null() ? std::optional<Value>{} : std::optional<Value>{read(*found)};
}

template <class Read>
auto list_in(const Json& object, const char* name, Read read) {
    std::vector<decltype(read(object))> values;
    if (const auto found = object.find(name); found != object.end()) {
        for (const Json& element : *found) {
            values.push_back(read(element));
        }
    }
    return values;
}

Setup setup_in(const Json& json);
TimeControl time_control_in(const Json& json);
Classroom classroom_in(const Json& json, const std::string& id);
ExampleList examples_in(const Json& json);

} // namespace kalah::server::reading
