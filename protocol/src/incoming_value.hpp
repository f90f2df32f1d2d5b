#pragma once

#include <limits>
#include <stdexcept>
#include <type_traits>

#include <nlohmann/json_fwd.hpp>

#include <kalah/protocol/incoming.hpp>

namespace kalah::protocol::incoming {

/// Never leaves this library: `decode` turns it into a failure.
struct Malformed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A part of a JSON document that may be absent. Reading it as something that it is not throws `Malformed`.
class Value {
public:
    Value(const nlohmann::json* json, std::string_view name) : json_{json}, name_{name} {}

    /// False when absent or null.
    explicit operator bool() const;
    /// The key must be a literal.
    Value operator[](std::string_view key) const;

    [[nodiscard]] bool is_text() const;
    [[nodiscard]] bool is_true() const;
    [[nodiscard]] std::int64_t wide(std::int64_t least = 0,
                                    std::int64_t most = std::numeric_limits<std::int64_t>::max()) const;
    [[nodiscard]] int integer(int least = 0, int most = 1'000'000'000) const;
    [[nodiscard]] double points() const;
    [[nodiscard]] std::string text(std::size_t max_length = 300) const;
    [[nodiscard]] std::string text_or_empty(std::size_t max_length = 300) const;
    [[nodiscard]] Code code() const;
    /// None when absent.
    [[nodiscard]] std::vector<Value> items() const;

    /// Empty when absent, or a name from a later release.
    template <NamedEnum Enum>
    [[nodiscard]] std::optional<Enum> known() const {
        return from_name<Enum>(text_or_empty());
    }

    template <NamedEnum Enum>
    [[nodiscard]] Enum choice() const {
        const auto value = known<Enum>();
        require(value.has_value());
        return *value;
    }

    template <class Read>
    [[nodiscard]] auto maybe(Read read) const -> std::optional<std::invoke_result_t<Read, Value>> {
        return *this ? std::optional{std::invoke(read, *this)} : std::nullopt;
    }

    template <class Read>
    [[nodiscard]] auto each(Read read) const {
        std::vector<std::invoke_result_t<Read, Value>> all;
        for (const Value item : items()) {
            all.push_back(std::invoke(read, item));
        }
        return all;
    }

    template <class Read>
    [[nodiscard]] auto by_seat(Read read) const -> BySeat<std::invoke_result_t<Read, Value>> {
        return {std::invoke(read, (*this)["south"]), std::invoke(read, (*this)["north"])};
    }

    void require(bool valid) const;

private:
    const nlohmann::json* json_;
    std::string_view name_;
};

void with_document(std::string_view bytes, const std::function<void(Value)>& read);

template <class Read>
auto decode(std::string_view bytes, Read read) -> Expected<std::invoke_result_t<Read, Value>> {
    try {
        std::invoke_result_t<Read, Value> result;
        with_document(bytes, [&](Value root) { result = read(root); });
        return result;
    } catch (const Malformed& fault) {
        return failure(fault.what());
    }
}

Setup read_setup(Value rules, Value start);
Move read_move(Value move);
Result read_result(Value result);
TimeControl read_time_control(Value clock);
State read_state(Value state);

} // namespace kalah::protocol::incoming
