#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <kalah/core/seat.hpp>

namespace kalah::protocol {

/// Writes JSON straight into a string. Every move is encoded twice, to store and to send, and building a JSON tree for
/// that costs about ten times as much. A type becomes writable through an overload of `write_json(JsonWriter&, const
/// T&)`.
class JsonWriter {
public:
    /// Returns the text of one object, whose members `fill` writes.
    template <class Fill>
    [[nodiscard]] static std::string document(const Fill& fill) {
        JsonWriter out;
        out.object([&] { fill(out); });
        return {out.buffer(), out.used_ - 1};
    }

    template <class Fill>
    void object(const Fill& fill) {
        put('{');
        fill();
        close('}');
    }

    template <class Fill>
    void array(const Fill& fill) {
        put('[');
        fill();
        close(']');
    }

    /// Starts a field. `name` is not escaped, so it must not come from a user.
    JsonWriter& key(std::string_view name) {
        quote(name, ':');
        return *this;
    }

    template <class T>
    void field(std::string_view name, const T& value) {
        write_json(key(name), value);
    }

    /// Leaves the field out when it is empty.
    template <class T>
    void field_if(std::string_view name, const std::optional<T>& value) {
        if (value) {
            field(name, *value);
        }
    }

    /// Leaves the field out when it is false.
    void flag(std::string_view name, bool value) {
        if (value) {
            key(name).raw("true");
        }
    }

    /// Writes a value that is already JSON.
    void raw(std::string_view json) {
        put(json);
        put(',');
    }

    /// `text` must be valid UTF-8.
    void string(std::string_view text);

    /// Writes a string without escaping it, so `text` must not come from a user.
    void word(std::string_view text) { quote(text, ','); }

    void integer(std::int64_t value) {
        constexpr std::size_t longest = 20;
        if (value >= 0 && value <= 9) {
            put(static_cast<char>('0' + value));
        } else {
            char* const at = extend(longest);
            used_ = static_cast<std::size_t>(std::to_chars(at, at + longest, value).ptr - buffer());
        }
        put(',');
    }

private:
    [[gnu::always_inline]] char* buffer() { return long_text_.empty() ? short_text_.data() : long_text_.data(); }
    // GCC stops inlining in a large translation unit, and a call here would make a state a fifth dearer.
    [[gnu::always_inline]] char* extend(std::size_t bytes) {
        if (used_ + bytes > room_) {
            grow(bytes);
        }
        used_ += bytes;
        return buffer() + used_ - bytes;
    }
    void grow(std::size_t bytes);
    void quote(std::string_view plain, char after) {
        char* const at = extend(plain.size() + 3);
        at[0] = '"';
        std::copy(plain.begin(), plain.end(), at + 1);
        at[plain.size() + 1] = '"';
        at[plain.size() + 2] = after;
    }
    [[gnu::always_inline]] void put(char c) { *extend(1) = c; }
    void put(std::string_view more) { more.copy(extend(more.size()), more.size()); }

    // Every value is followed by a comma, which its container takes back from the last one.
    void close(char bracket) {
        if (buffer()[used_ - 1] == ',') {
            --used_;
        }
        put(bracket);
        put(',');
    }

    /// Most documents fit here, so that their only allocation is the result, at its exact size.
    std::array<char, 2048> short_text_; // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::string long_text_;
    std::size_t room_ = short_text_.size();
    std::size_t used_ = 0;
};

/// Counts points in halves, so that a draw is a whole number. JSON shows the points themselves, such as 1.5.
struct HalfPoints {
    int halves = 0;
};

[[nodiscard]] inline std::string to_string(HalfPoints points) {
    return std::to_string(points.halves / 2) + (points.halves % 2 == 0 ? "" : ".5");
}

/// A tie-break can hold half of a half point.
struct QuarterPoints {
    int quarters = 0;
};

[[nodiscard]] inline std::string to_string(QuarterPoints points) {
    constexpr std::array fractions{"", ".25", ".5", ".75"};
    return std::to_string(points.quarters / 4) + fractions.at(static_cast<std::size_t>(points.quarters % 4));
}

inline void write_json(JsonWriter& out, QuarterPoints points) { out.raw(to_string(points)); }
inline void write_json(JsonWriter& out, HalfPoints points) { out.raw(to_string(points)); }
inline void write_json(JsonWriter& out, std::string_view text) { out.string(text); }
inline void write_json(JsonWriter& out, std::nullopt_t) { out.raw("null"); }

template <std::integral T>
void write_json(JsonWriter& out, T value) {
    if constexpr (std::same_as<T, bool>) {
        out.raw(value ? "true" : "false");
    } else {
        out.integer(static_cast<std::int64_t>(value));
    }
}

template <NamedEnum Enum>
void write_json(JsonWriter& out, Enum value) {
    out.word(name_of(value));
}

template <class T>
void write_json(JsonWriter& out, const std::optional<T>& value) {
    if (value) {
        write_json(out, *value);
    } else {
        out.raw("null");
    }
}

template <class T>
void write_json(JsonWriter& out, const std::vector<T>& values) {
    out.array([&] {
        for (const T& value : values) {
            write_json(out, value);
        }
    });
}

template <class T>
void write_json(JsonWriter& out, const BySeat<T>& values) {
    out.object([&] {
        out.field("south", values.south);
        out.field("north", values.north);
    });
}

} // namespace kalah::protocol
