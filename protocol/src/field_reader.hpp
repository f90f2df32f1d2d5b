#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include <kalah/protocol/text.hpp>

#include "request_shapes.hpp"

namespace kalah::protocol {

/// Reads the fields of one JSON object without converting between types. After a fault it goes on with default values,
/// and keeps the error that the protocol ranks first.
class FieldReader {
public:
    using Json = nlohmann::json;

    FieldReader(const Json& object, std::optional<Error>& error) : object_{object}, error_{error} {}

    template <class T, class... Constraint>
    void required(std::string_view name, T& value, Constraint... constraint) {
        if (const Json* json = find(name)) {
            read(name, *json, value, constraint...);
        } else {
            fail(name, "is missing");
        }
    }

    template <class T, class... Constraint>
    void optional(std::string_view name, T& value, Constraint... constraint) {
        if (const Json* json = find(name)) {
            read(name, *json, value, constraint...);
        }
    }

    /// Reads `rules` and `position`, if either is there.
    void setup(std::optional<Setup>& setup);

private:
    [[nodiscard]] const Json* find(std::string_view name) const;
    void fail(Error error);
    void fail(std::string_view name, std::string_view problem);
    [[nodiscard]] bool expect_object(std::string_view name, const Json& json);
    void read_rules(const Json& json, RuleChoices& choices);

    void read(std::string_view name, const Json& json, bool& value);
    void read(std::string_view name, const Json& json, std::int64_t& value);
    void read(std::string_view name, const Json& json, int& value,
              constraint::Range range = {std::numeric_limits<int>::min(), std::numeric_limits<int>::max()});
    void read(std::string_view name, const Json& json, std::vector<int>& values);
    void read(std::string_view name, const Json& json, std::string& value);
    void read(std::string_view name, const Json& json, std::string& value, constraint::Secret);
    void read(std::string_view name, const Json& json, std::string& value, constraint::Bytes bytes);
    void read(std::string_view name, const Json& json, std::string& value, constraint::Label label);
    void read(std::string_view name, const Json& json, BySeat<std::string>& names, constraint::Label label);
    void read(std::string_view name, const Json& json, Code& code);
    void read(std::string_view name, const Json& json, TimeControl& control);
    void read(std::string_view name, const Json& json, std::optional<std::optional<TimeControl>>& clock);

    template <NamedEnum Enum>
    void read(std::string_view name, const Json& json, Enum& value) {
        if (const auto named = json.is_string() ? from_name<Enum>(json.get_ref<const std::string&>()) : std::nullopt) {
            value = *named;
        } else {
            fail(name, "must be " + choices_of<Enum>());
        }
    }

    template <class T, class... Constraint>
    void read(std::string_view name, const Json& json, std::optional<T>& value, Constraint... constraint) {
        read(name, json, value.emplace(), constraint...);
    }

    const Json& object_;
    std::optional<Error>& error_;
};

/// Nothing for a fraction, another type, or a number beyond 64 signed bits.
[[nodiscard]] std::optional<std::int64_t> exact_integer(const nlohmann::json& json);

/// Someone's text, short and harmless enough to quote in an error.
[[nodiscard]] std::string quoted_excerpt(std::string_view text);

} // namespace kalah::protocol
