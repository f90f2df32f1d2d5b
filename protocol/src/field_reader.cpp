#include "field_reader.hpp"

#include <cmath>
#include <limits>

#include <kalah/protocol/text.hpp>

#include "shapes/state_shapes.hpp"

namespace kalah::protocol {
namespace {

// These bound what a server sends where the shape names no constraint.
constexpr constraint::Range servers_number{0, 1'000'000'000};
constexpr constraint::Range servers_millis{0, std::int64_t{1} << 40U};
constexpr constraint::Shown servers_text{300};
constexpr double servers_most_points = 1e8;

constexpr constraint::Range any_int{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

bool expect_string(const FieldReader& field) {
    return field.check(field.json().is<std::string_view>(), reasons::field_not_string);
}

bool is_list_of_strings(const JsonValue& json) {
    for (const JsonValue& item : json) {
        if (!item.is<std::string_view>()) {
            return false;
        }
    }
    return json.is<JsonValue::List>();
}

} // namespace

std::string excerpt(std::string_view text) { return printable(truncated(text, max_name_length)); }

OrRefusal<void> read_document(std::string_view bytes, const std::function<void(const FieldReader&)>& read) {
    const ParsedJson document{bytes};
    // The parser skips a byte-order mark, which `json_line` would keep.
    if (document.object() == nullptr || bytes.starts_with('\xEF')) {
        return refused(reasons::json_unreadable());
    }
    Reading reading{Sender::server};
    read({document.object(), "message", reading});
    return reading.error ? refused(reading.error->refusal) : OrRefusal<void>{};
}

FieldReader FieldReader::operator[](std::string_view name) const {
    const bool is_object = check(*this && json_->is<JsonValue::Object>(), reasons::field_not_object);
    return {is_object ? json_->field(name) : nullptr, name, reading_};
}

void FieldReader::refuse(Refusal refusal, ErrorCode code) const {
    if (!reading_.other_kind && (!reading_.error || code < reading_.error->code)) {
        reading_.error = CodedRefusal{code, std::move(refusal)};
    }
}

std::string_view FieldReader::text() const { return *this ? json_->as<std::string_view>().value_or("") : ""; }

std::int64_t FieldReader::integer(std::optional<constraint::Range> range) const {
    const auto [least, most] = range.value_or(from_server() ? servers_number : any_int);
    const auto value = json_->as<std::int64_t>();
    if (check(value.has_value(), reasons::field_not_integer)) {
        check(*value >= least && *value <= most, reasons::field_out_of_range, least, most);
    }
    return std::clamp(value.value_or(0), least, most);
}

void FieldReader::each(const Problem<>& problem, const std::function<void(const FieldReader&)>& read) const {
    check(json_->is<JsonValue::List>(), problem);
    for (const JsonValue& item : *json_) {
        if (reading_.other_kind || (reading_.error && reading_.error->code == ErrorCode::bad_request)) {
            return;
        }
        read({&item, name_, reading_});
    }
}

void read_json(const FieldReader& field, bool& value) {
    value = field.check(field.json().is<bool>(), reasons::field_not_boolean) && field.json().as<bool>() == true;
}

void read_json(const FieldReader& field, std::int64_t& value) {
    value = field.json().as<std::int64_t>().value_or(-1);
    field.check(value >= 0, reasons::field_not_natural);
}

void read_json(const FieldReader& field, std::string& text) {
    if (field.from_server()) {
        read_json(field, text, servers_text);
    } else if (expect_string(field)) {
        text = field.text();
    }
}

void read_json(const FieldReader& field, std::string& text, constraint::Shown shown) {
    if (expect_string(field)) {
        text = printable(truncated(field.text(), shown.max_length));
    }
}

void read_json(const FieldReader& field, std::string& text, constraint::Secret) {
    read_json(field, text);
    field.check(is_secret(text), reasons::secret_malformed, min_secret_length, max_secret_length);
}

void read_json(const FieldReader& field, std::string& text, constraint::Bytes bytes) {
    read_json(field, text);
    field.check(text.size() <= bytes.most, reasons::field_too_long, bytes.most);
}

void read_json(const FieldReader& field, std::string& text, constraint::Label label) {
    expect_string(field);
    field.accept(try_clean_label(field.text(), field.name() == "title" ? "title" : "name", label.max_length), text);
}

void read_json(const FieldReader& field, std::string& text, constraint::Language) {
    read_json(field, text);
    field.check(text.empty() || is_language_tag(text), reasons::field_not_a_language, max_language_length);
}

/// A value of a type that a later release added is left out.
void read_json(const FieldReader& field, Params& params) {
    if (!field.check(field.json().is<JsonValue::Object>())) {
        return;
    }
    for (const JsonValue& param : field.json()) {
        const std::string name = excerpt(param.key);
        if (const auto number = param.as<std::int64_t>()) {
            params[name] = *number;
        } else if (param.is<std::string_view>()) {
            read_json(field.inner(param), params[name].emplace<std::string>());
        } else if (is_list_of_strings(param)) {
            read_json(field.inner(param), params[name].emplace<std::vector<std::string>>());
        }
    }
}

void read_json(const FieldReader& field, Code& code) {
    if (const auto parsed = Code::parse(field.text())) {
        code = *parsed;
    } else if (expect_string(field) && field.check(!field.from_server())) {
        field.refuse(reasons::not_a_code("K7M2-QX9P"), ErrorCode::not_found);
    }
}

void read_json(const FieldReader& field, QuarterPoints& points) {
    const auto whole = field.json().as<std::int64_t>();
    const double value = whole ? static_cast<double>(*whole) : field.json().as<double>().value_or(-1);
    if (field.check(value >= 0 && value <= servers_most_points)) {
        points.quarters = static_cast<int>(std::lround(value * 4));
    }
}

void read_json(const FieldReader& field, HalfPoints& points) {
    QuarterPoints exact;
    read_json(field, exact);
    points.halves = (exact.quarters + 1) / 2;
}

void read_json(const FieldReader& field, Millis& time) { time = Millis{field.integer(servers_millis)}; }

void read_json(const FieldReader& field, std::chrono::seconds& time) {
    std::int64_t count = 0;
    read_json(field, count);
    time = std::chrono::seconds{count};
}

void read_json(const FieldReader& field, WallTime& date) {
    const auto parsed = parse_iso_date(field.text());
    field.check(parsed.has_value());
    date = parsed.value_or(date);
}

/// The value `false` asks for no clock.
void read_json(const FieldReader& field, std::optional<std::optional<TimeControl>>& clock) {
    clock.emplace();
    if (field.json().as<bool>() != false) {
        read_json(field, *clock);
    }
}

} // namespace kalah::protocol
