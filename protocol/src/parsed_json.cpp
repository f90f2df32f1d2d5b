#include "parsed_json.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include <nlohmann/json.hpp>

namespace kalah::protocol {

const JsonValue* JsonValue::field(std::string_view name) const {
    const JsonValue* found = nullptr;
    for (const JsonValue& each : *this) {
        found = each.key == name ? &each : found;
    }
    return found != nullptr && !found->is<std::nullptr_t>() ? found : nullptr;
}

/// Takes the parser's events, under the names that the library gives them. Each returns whether to go on.
class ParsedJson::Builder {
public:
    explicit Builder(ParsedJson& json) : json_{json} {}

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) {
        return std::in_range<std::int64_t>(value) ? add(static_cast<std::int64_t>(value))
                                                  : add(static_cast<double>(value));
    }
    bool number_float(double value, const std::string& /*written*/) { return add(value); }
    bool string(const std::string& text) { return add(keep(text)); }
    bool key(const std::string& name) {
        key_ = keep(name);
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(JsonValue::Object{}); }
    bool start_array(std::size_t /*size*/) { return open(JsonValue::List{}); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    static bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const std::exception& /*error*/) {
        return false;
    }

private:
    std::string_view keep(std::string_view text) {
        std::vector<char>& kept = json_.text_;
        assert(kept.size() + text.size() <= kept.capacity());
        kept.insert(kept.end(), text.begin(), text.end());
        return {kept.data() + kept.size() - text.size(), text.size()};
    }

    bool add(auto content) {
        json_.values_.push_back({std::exchange(key_, {}), content});
        return true;
    }

    // While a list or an object is open, its count holds the place of the one around it, so no stack is needed.
    bool open(auto content) {
        add(content);
        json_.values_.back().values_inside = std::exchange(innermost_, json_.values_.size() - 1);
        json_.depth_ = std::max(json_.depth_, ++depth_);
        return true;
    }

    bool close() {
        const std::size_t inside = json_.values_.size() - 1 - innermost_;
        innermost_ = std::exchange(json_.values_[innermost_].values_inside, inside);
        --depth_;
        return true;
    }

    ParsedJson& json_;
    std::string_view key_;
    std::size_t innermost_ = 0;
    int depth_ = 0;
};

ParsedJson::ParsedJson(std::string_view bytes) {
    constexpr std::size_t values_in_most_requests = 8;
    text_.reserve(bytes.size()); // No string is longer than it was written.
    values_.reserve(values_in_most_requests);
    Builder builder{*this};
    // The parser would take a NUL for the end of the text.
    is_object_ = bytes.find('\0') == std::string_view::npos && nlohmann::json::sax_parse(bytes, &builder) &&
                 values_.front().is<JsonValue::Object>();
}

} // namespace kalah::protocol
