#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace kalah::protocol {

/// One value of a `ParsedJson`. Everything inside it follows it in memory, so it must not be copied out.
struct JsonValue {
    struct List {};
    struct Object {};

    /// Visits the values directly inside another.
    struct Iterator {
        const JsonValue* at;

        const JsonValue& operator*() const { return *at; }
        void operator++() { at += 1 + at->values_inside; }
        bool operator==(const Iterator&) const = default;
    };

    std::string_view key; ///< Its name, if it is a field of an object.
    /// A fraction, or a number beyond 64 signed bits, is a `double`.
    std::variant<std::nullptr_t, bool, std::int64_t, double, std::string_view, List, Object> content;
    std::size_t values_inside = 0; ///< At any depth.

    template <class T>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<T>(content);
    }

    template <class T>
    [[nodiscard]] std::optional<T> as() const {
        return is<T>() ? std::optional{std::get<T>(content)} : std::nullopt;
    }

    [[nodiscard]] Iterator begin() const { return {this + 1}; }
    [[nodiscard]] Iterator end() const { return {this + 1 + values_inside}; }
    /// Returns null if this object has no such field, or has it as null. Of two with one name, the last counts.
    [[nodiscard]] const JsonValue* field(std::string_view name) const;
};

/// A JSON object as nlohmann/json's parser read it, in one flat list. The library's own tree takes an allocation for
/// each field and each string, which every move would pay for.
class ParsedJson {
public:
    explicit ParsedJson(std::string_view bytes);
    ParsedJson(const ParsedJson&) = delete;
    ParsedJson& operator=(const ParsedJson&) = delete;
    ~ParsedJson() = default;

    /// Returns null unless the bytes were one valid object.
    [[nodiscard]] const JsonValue* object() const { return is_object_ ? &values_.front() : nullptr; }
    /// Counts the lists and objects around the deepest value, the outermost included.
    [[nodiscard]] int depth() const { return depth_; }

private:
    class Builder;

    std::vector<char> text_; ///< Every name and string, unescaped. It never grows past what was reserved.
    std::vector<JsonValue> values_;
    int depth_ = 0;
    bool is_object_ = false;
};

} // namespace kalah::protocol
