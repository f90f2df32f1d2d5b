#include "store/postgres/values.hpp"

#include <algorithm>

namespace kalah::server::postgres {
namespace {

// Fixed in PostgreSQL's catalogue, pg_type.
constexpr unsigned bytea_type = 17;
constexpr unsigned bigint_type = 20;
constexpr unsigned bytea_array_type = 1001;
constexpr unsigned bigint_array_type = 1016;

constexpr std::size_t word = 4;

void append_big_endian(std::string& out, std::uint64_t value, std::size_t width) {
    for (std::size_t byte = width; byte-- > 0;) {
        out += static_cast<char>(value >> (8 * byte));
    }
}

} // namespace

Argument integer(std::int64_t value) {
    Argument argument{.type = bigint_type};
    append_big_endian(argument.bytes, static_cast<std::uint64_t>(value), sizeof value);
    return argument;
}

Argument bytes(std::string_view value) { return {.type = bytea_type, .bytes = std::string{value}}; }

Array Array::of_integers() { return {bigint_array_type, bigint_type}; }

Array Array::of_bytes() { return {bytea_array_type, bytea_type}; }

void Array::add(std::int64_t value) { add(integer(value).bytes); }

void Array::add(std::string_view value) {
    append_big_endian(elements_, value.size(), word);
    elements_ += value;
    ++size_;
}

void Array::add_null() {
    append_big_endian(elements_, ~std::uint64_t{0}, word);
    has_null_ = true;
    ++size_;
}

Argument Array::argument() const {
    constexpr unsigned dimensions = 1;
    constexpr unsigned first_index = 1;
    Argument argument{.type = type_};
    for (const unsigned field : {dimensions, has_null_ ? 1U : 0U, element_type_, size_, first_index}) {
        append_big_endian(argument.bytes, field, word);
    }
    argument.bytes += elements_;
    return argument;
}

std::int64_t read_integer(std::string_view field) {
    std::uint64_t value = 0;
    for (const char byte : field) {
        value = value << 8U | static_cast<unsigned char>(byte);
    }
    return static_cast<std::int64_t>(value);
}

std::vector<std::string> read_bytes_array(std::string_view field) {
    constexpr std::size_t header = 5 * word;
    std::vector<std::string> elements;
    for (std::size_t at = header; at + word <= field.size();) {
        const auto size = static_cast<std::size_t>(read_integer(field.substr(at, word)));
        elements.emplace_back(field.substr(at + word, size));
        at += word + size;
    }
    return elements;
}

} // namespace kalah::server::postgres
