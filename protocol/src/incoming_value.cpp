#include "incoming_value.hpp"

#include <nlohmann/json.hpp>

#include <kalah/protocol/text.hpp>

namespace kalah::protocol::incoming {

Value::operator bool() const { return json_ != nullptr && !json_->is_null(); }

Value Value::operator[](std::string_view key) const {
    require(*this && json_->is_object());
    const auto found = json_->find(key);
    return {found == json_->end() ? nullptr : &*found, key};
}

bool Value::is_text() const { return *this && json_->is_string(); }

bool Value::is_true() const { return *this && json_->is_boolean() && json_->get<bool>(); }

std::int64_t Value::wide(std::int64_t least, std::int64_t most) const {
    require(*this && json_->is_number_integer());
    const auto value = json_->get<std::int64_t>();
    const bool wrapped = json_->is_number_unsigned() && value < 0;
    require(!wrapped && value >= least && value <= most);
    return value;
}

int Value::integer(int least, int most) const { return static_cast<int>(wide(least, most)); }

double Value::points() const {
    require(*this && json_->is_number());
    const auto value = json_->get<double>();
    require(value >= 0 && value <= 1e8);
    return value;
}

std::string Value::text(std::size_t max_length) const {
    require(is_text());
    return printable(truncated(json_->get_ref<const std::string&>(), max_length));
}

std::string Value::text_or_empty(std::size_t max_length) const { return *this ? text(max_length) : ""; }

Code Value::code() const {
    const auto parsed = Code::parse(text());
    require(parsed.has_value());
    return *parsed;
}

std::vector<Value> Value::items() const {
    std::vector<Value> all;
    if (*this) {
        require(json_->is_array());
        for (const nlohmann::json& item : *json_) {
            all.emplace_back(&item, name_);
        }
    }
    return all;
}

void Value::require(bool valid) const {
    if (!valid) {
        throw Malformed{"\"" + std::string{name_} + "\" is missing or invalid."};
    }
}

void with_document(std::string_view bytes, const std::function<void(Value)>& read) {
    // The parser stops silently at a NUL and skips a byte-order mark, and `json_line` would keep both.
    const bool plain = bytes.find('\0') == std::string_view::npos && !bytes.starts_with('\xEF');
    // Parsing and destruction do not recurse, and nothing here copies, so depth needs no limit.
    const nlohmann::json document = nlohmann::json::parse(bytes, nullptr, false);
    if (!plain || !document.is_object()) {
        throw Malformed{"It is not a JSON object."};
    }
    read(Value{&document, "message"});
}

} // namespace kalah::protocol::incoming
