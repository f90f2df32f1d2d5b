#pragma once

#include <functional>
#include <span>
#include <utility>

#include <kalah/core/reasons.hpp>
#include <kalah/protocol/reply.hpp>

#include "parsed_json.hpp"
#include "shapes/shape.hpp"

namespace kalah::protocol {

enum class Sender : std::uint8_t { client, server };

/// What the readers of one document share.
struct Reading {
    /// A client's faults are explained in full, since it is told of them. A server's text and numbers are bounded.
    Sender sender = Sender::client;
    std::optional<CodedRefusal> error;
    bool other_kind = false; ///< The shape that is being tried is for another kind of message.
};

/// Reads one JSON value, which may be absent, or the fields that a shape names in it. It never converts between types.
/// After a fault it goes on with default values, and keeps the error that the protocol ranks first. A type becomes
/// readable through an overload of `describe`, or of `read_json(const FieldReader&, T&)`.
class FieldReader {
public:
    /// A reason whose first value is the name of the field.
    template <class... More>
    using Problem = Wording<wording::Text, More...>;
    static constexpr bool reads = true;

    FieldReader(const JsonValue* json, std::string_view name, Reading& reading)
        : json_{json}, name_{name}, reading_{reading} {}

    /// Is false when the value is absent or null.
    explicit operator bool() const { return json_ != nullptr; }
    /// Finds a field of this object. `name` must outlive the result.
    FieldReader operator[](std::string_view name) const;
    /// Reads a field that was found by going through `json()`.
    [[nodiscard]] FieldReader inner(const JsonValue& field) const { return {&field, field.key, reading_}; }

    void required(std::string_view name, auto&& value, auto... constraint) const {
        if (const FieldReader field = (*this)[name]; field.check(static_cast<bool>(field), reasons::field_missing)) {
            read_json(field, value, constraint...);
        }
    }

    void optional(std::string_view name, auto& value, auto... constraint) const {
        if (const FieldReader field = (*this)[name]) {
            read_json(field, value, constraint...);
        }
    }

    void optional(std::string_view name, auto& value, constraint::Lenient) const {
        attempt(value, [name](const FieldReader& trial, auto& changed) { trial.optional(name, changed); });
    }

    void nullable(std::string_view name, auto& value, auto... constraint) const {
        optional(name, value, constraint...);
    }
    void sparse(std::string_view name, auto& value, auto... constraint) const { optional(name, value, constraint...); }
    void derived(std::string_view /*name*/, const auto& /*value*/) const {}
    void object(std::string_view name, const auto& fields) const {
        const FieldReader field = (*this)[name];
        fields(field);
    }

    void kind(std::string_view name, std::string_view wanted) const {
        reading_.other_kind |= (*this)[name].text() != wanted;
    }

    template <NamedEnum Enum>
    void kind(std::string_view name, Enum& value) const {
        const auto named = from_name<Enum>((*this)[name].text());
        reading_.other_kind |= !named;
        value = named.value_or(value);
    }

    /// Reads `message` with the shape whose type stands under `key`. Returns false if no shape fits.
    bool one_of(std::string_view key, auto& message, const auto&... shapes) const {
        std::string type;
        required(key, type);
        const auto read_if_fits = [&]<class S>(const S& candidate) {
            if (candidate.type == type) {
                candidate.fields(*this, message.template emplace<typename S::Message>());
            }
            return candidate.type == type && !std::exchange(reading_.other_kind, false);
        };
        return any_shape(read_if_fits, shapes...);
    }

    /// Reads `rules`, and a starting position under `start_name`.
    void setup(Setup& chosen, std::string_view start_name) const;
    /// Reads `rules` and `position`, if either is there.
    void setup(std::optional<Setup>& chosen) const;
    void setup(std::optional<Setup>& chosen, constraint::Lenient) const;
    /// Reads what `write_frame` writes.
    void board(const Rules& rules, Game& game) const {
        std::optional<MoveReport> none;
        frame(rules, game, none, false);
    }
    void frame(const Rules& rules, Game& game, std::optional<MoveReport>& last, bool ended) const;

    /// Stores a value that the rules have checked, or reports why they refused it.
    template <class T>
    void accept(OrRefusal<T> checked, T& value) const {
        if (checked) {
            value = std::move(*checked);
        } else {
            refuse(std::move(checked.error()));
        }
    }

    /// Reports this value as faulty unless it is `valid`, and returns `valid`.
    template <class... More>
    bool check(bool valid, const Problem<More...>& problem, std::type_identity_t<More>... more) const {
        if (!valid) {
            refuse(from_server() ? reasons::json_field_invalid(name_) : problem(name_, more...));
        }
        return valid;
    }
    bool check(bool valid) const { return check(valid, reasons::field_invalid); }
    void refuse(Refusal refusal, ErrorCode code = ErrorCode::bad_request) const;

    /// The value must be present.
    [[nodiscard]] const JsonValue& json() const { return *json_; }
    [[nodiscard]] std::string_view name() const { return name_; }
    [[nodiscard]] bool from_server() const { return reading_.sender == Sender::server; }
    /// Returns the string as it came, or "" for any other value.
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] std::int64_t integer(std::optional<constraint::Range> range) const;
    /// Reads each item of a list. It stops at a fault, so that a long list of faulty items takes no memory.
    void each(const Problem<>& problem, const std::function<void(const FieldReader&)>& read) const;

private:
    /// Lets `read` change `value` only if it meets no fault. A fault is then forgotten.
    void attempt(auto& value, const auto& read) const {
        Reading trial{reading_.sender};
        auto changed = value;
        read(FieldReader{json_, name_, trial}, changed);
        if (!trial.error) {
            value = std::move(changed);
        }
    }

    const JsonValue* json_;
    std::string_view name_;
    Reading& reading_;
};

void read_json(const FieldReader& field, bool& value);
void read_json(const FieldReader& field, std::int64_t& value);
void read_json(const FieldReader& field, std::string& text);
void read_json(const FieldReader& field, std::string& text, constraint::Secret);
void read_json(const FieldReader& field, std::string& text, constraint::Bytes bytes);
void read_json(const FieldReader& field, std::string& text, constraint::Label label);
void read_json(const FieldReader& field, std::string& text, constraint::Shown shown);
void read_json(const FieldReader& field, std::string& text, constraint::Language);
void read_json(const FieldReader& field, Code& code);
void read_json(const FieldReader& field, Params& params);
void read_json(const FieldReader& field, HalfPoints& points);
void read_json(const FieldReader& field, QuarterPoints& points);
void read_json(const FieldReader& field, Millis& time);
void read_json(const FieldReader& field, std::chrono::seconds& time);
void read_json(const FieldReader& field, WallTime& date);
void read_json(const FieldReader& field, Rules& rules);
void read_json(const FieldReader& field, std::optional<std::optional<TimeControl>>& clock);

inline void read_json(const FieldReader& field, int& value, std::optional<constraint::Range> range = {}) {
    value = static_cast<int>(field.integer(range));
}

inline void read_json(const FieldReader& field, std::uint8_t& value, constraint::Range range) {
    value = static_cast<std::uint8_t>(field.integer(range));
}

template <NamedEnum Enum>
void read_json(const FieldReader& field, Enum& value) {
    const auto named = from_name<Enum>(field.text());
    field.check(named.has_value(), reasons::field_not_a_choice, names_of<Enum>);
    value = named.value_or(value);
}

template <Described<FieldReader> T>
void read_json(const FieldReader& field, T& value) {
    describe(field, value);
}

template <class T>
void read_json(const FieldReader& field, std::optional<T>& value, auto... constraint) {
    read_json(field, value.emplace(), constraint...);
}

template <class T>
void read_json(const FieldReader& field, BySeat<T>& values, auto... constraint) {
    field.required("south", values.south, constraint...);
    field.required("north", values.north, constraint...);
}

template <class T>
void read_json(const FieldReader& field, std::vector<T>& values, auto... constraint) {
    field.each(std::integral<T> ? reasons::field_not_integers : reasons::field_not_list,
               [&](const FieldReader& item) { read_json(item, values.emplace_back(), constraint...); });
}

/// The list must have as many items as the span.
template <class T, std::size_t Size>
void read_json(const FieldReader& field, std::span<T, Size> values, auto... constraint) {
    std::vector<T> given;
    read_json(field, given, constraint...);
    if (field.check(given.size() == values.size())) {
        std::ranges::copy(given, values.begin());
    }
}

/// Parses what a server sent and calls `read` with it. Returns the first fault.
[[nodiscard]] OrRefusal<void> read_document(std::string_view bytes,
                                            const std::function<void(const FieldReader&)>& read);

/// Makes someone's text short and harmless enough to quote in an error.
[[nodiscard]] std::string excerpt(std::string_view text);

} // namespace kalah::protocol
