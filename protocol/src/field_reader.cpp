#include "field_reader.hpp"

namespace kalah::protocol {

std::optional<std::int64_t> exact_integer(const nlohmann::json& json) {
    const bool too_large = json.is_number_unsigned() && !std::in_range<std::int64_t>(json.get<std::uint64_t>());
    if (!json.is_number_integer() || too_large) {
        return std::nullopt;
    }
    return json.get<std::int64_t>();
}

std::string quoted_excerpt(std::string_view text) { return '"' + printable(truncated(text, max_name_length)) + '"'; }

const FieldReader::Json* FieldReader::find(std::string_view name) const {
    const auto found = object_.find(name);
    return found == object_.end() || found->is_null() ? nullptr : &*found;
}

void FieldReader::fail(Error error) {
    if (!error_ || error.code < error_->code) {
        error_ = std::move(error);
    }
}

void FieldReader::fail(std::string_view name, std::string_view problem) {
    fail({ErrorCode::bad_request, '"' + std::string{name} + "\" " + std::string{problem} + '.'});
}

bool FieldReader::expect_object(std::string_view name, const Json& json) {
    if (!json.is_object()) {
        fail(name, "must be an object");
    }
    return json.is_object();
}

void FieldReader::read(std::string_view name, const Json& json, bool& value) {
    if (json.is_boolean()) {
        value = json.get<bool>();
    } else {
        fail(name, "must be true or false");
    }
}

void FieldReader::read(std::string_view name, const Json& json, std::int64_t& value) {
    if (const auto integer = exact_integer(json); integer && *integer >= 0) {
        value = *integer;
    } else {
        fail(name, "must be an integer, 0 or more");
    }
}

void FieldReader::read(std::string_view name, const Json& json, int& value, constraint::Range range) {
    const auto integer = exact_integer(json);
    if (!integer) {
        fail(name, "must be an integer");
    } else if (*integer < range.least || *integer > range.most) {
        fail(name, "must be from " + std::to_string(range.least) + " to " + std::to_string(range.most));
    } else {
        value = static_cast<int>(*integer);
    }
}

void FieldReader::read(std::string_view name, const Json& json, std::vector<int>& values) {
    if (!json.is_array()) {
        fail(name, "must be a list of integers");
        return;
    }
    for (const Json& element : json) {
        read(name, element, values.emplace_back());
    }
}

void FieldReader::read(std::string_view name, const Json& json, std::string& value) {
    if (json.is_string()) {
        value = json.get_ref<const std::string&>();
    } else {
        fail(name, "must be a string");
    }
}

void FieldReader::read(std::string_view name, const Json& json, std::string& value, constraint::Secret) {
    read(name, json, value);
    if (!is_secret(value)) {
        fail(name, "must be 32 to 128 letters, digits, dashes or underscores, as the server gave it");
    }
}

void FieldReader::read(std::string_view name, const Json& json, std::string& value, constraint::Bytes bytes) {
    read(name, json, value);
    if (value.size() > bytes.most) {
        fail(name, "must be at most " + std::to_string(bytes.most) + " bytes");
    }
}

void FieldReader::read(std::string_view name, const Json& json, std::string& value, constraint::Label label) {
    read(name, json, value);
    if (auto clean = clean_label(value, name == "title" ? name : "name", label.max_length)) {
        value = std::move(*clean);
    } else {
        fail({ErrorCode::bad_request, std::move(clean.error())});
    }
}

void FieldReader::read(std::string_view name, const Json& json, BySeat<std::string>& names, constraint::Label label) {
    if (expect_object(name, json)) {
        FieldReader inner{json, error_};
        inner.required("south", names.south, label);
        inner.required("north", names.north, label);
    }
}

void FieldReader::read(std::string_view name, const Json& json, Code& code) {
    if (!json.is_string()) {
        fail(name, "must be a string");
    } else if (const auto parsed = Code::parse(json.get_ref<const std::string&>())) {
        code = *parsed;
    } else {
        fail({ErrorCode::not_found, "That is not a code. A code has eight letters and digits, like K7M2-QX9P."});
    }
}

void FieldReader::read(std::string_view name, const Json& json, TimeControl& control) {
    if (!expect_object(name, json)) {
        return;
    }
    std::int64_t initial = 0;
    std::int64_t increment = 0;
    FieldReader inner{json, error_};
    inner.required("initial", initial);
    inner.optional("increment", increment);
    if (auto made = make_time_control(initial, increment)) {
        control = *made;
    } else {
        fail({ErrorCode::bad_request, std::move(made.error())});
    }
}

void FieldReader::read(std::string_view name, const Json& json, std::optional<std::optional<TimeControl>>& clock) {
    clock.emplace();
    if (!json.is_boolean() || json.get<bool>()) {
        read(name, json, *clock);
    }
}

void FieldReader::read_rules(const Json& json, RuleChoices& choices) {
    static constexpr auto known = name_list("game", "pits", "stones", "capture", "leftovers", "pie");
    for (auto rule = json.begin(); rule != json.end(); ++rule) {
        if (std::ranges::find(known, rule.key()) == known.end()) {
            fail({ErrorCode::bad_request, "There is no rule " + quoted_excerpt(rule.key()) +
                                              ". The rules are game, pits, stones, capture, leftovers and pie."});
        }
    }
    FieldReader rules{json, error_};
    rules.optional("game", choices.game);
    rules.optional("pits", choices.pits);
    rules.optional("stones", choices.stones);
    rules.optional("capture", choices.capture);
    rules.optional("leftovers", choices.leftovers);
    rules.optional("pie", choices.pie);
}

void FieldReader::setup(std::optional<Setup>& setup) {
    RuleChoices choices;
    optional("position", choices.position);
    const Json* rules = find("rules");
    if (rules != nullptr && expect_object("rules", *rules)) {
        read_rules(*rules, choices);
    }
    if (rules == nullptr && !choices.position) {
        return;
    }
    if (auto made = make_setup(choices)) {
        setup = *made;
    } else {
        fail({ErrorCode::bad_request, std::move(made.error())});
    }
}

} // namespace kalah::protocol
