// Changing bytes at random nearly always breaks JSON's syntax, and so tests only the parser. Where a line of the input
// is JSON, most mutations change one of its values instead.

#include <cstdint>
#include <optional>
#include <random>

#include <nlohmann/json.hpp>

#include "fuzz/promises.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace kalah::fuzz {
namespace {

using Json = nlohmann::json;
using Chance = std::minstd_rand;

auto& any_of(auto& choices, Chance& chance) { return choices[chance() % choices.size()]; }

/// The document's objects and arrays that are not empty, and all the values inside them.
struct Parts {
    std::vector<Json*> containers;
    std::vector<Json*> values;

    explicit Parts(Json& document) : containers{&document} {
        for (std::size_t next = 0; next < containers.size(); ++next) {
            for (Json& value : *containers[next]) {
                values.push_back(&value);
                if (value.is_structured() && !value.empty()) {
                    containers.push_back(&value);
                }
            }
        }
    }
};

std::string mutated_text(std::string text) {
    const std::size_t size = text.size();
    text.resize(size + 32);
    text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
    return text;
}

Json similar_to(const Json& value, Chance& chance) {
    if (value.is_string()) {
        return mutated_text(value.get<std::string>());
    }
    return value.is_boolean() ? Json(!value.get<bool>()) : Json(chance() % 13);
}

void mutate_document(Json& document, Chance& chance) {
    static const Json extremes = Json::parse(R"([null, true, "", [], {}, -1, 0, 0.5, 255, 1000000000, 2147483647,
        -2147483648, 4294967296, 9223372036854775807, -9223372036854775808, 1e300])");
    const Parts parts{document};
    Json& value = *any_of(parts.values, chance);
    Json& container = *any_of(parts.containers, chance);
    const auto item = std::next(container.begin(), static_cast<std::ptrdiff_t>(chance() % container.size()));
    switch (chance() % 6) {
    case 0:
        value = any_of(extremes, chance);
        break;
    case 1:
        value = *any_of(parts.values, chance);
        break;
    case 2:
        container.erase(item);
        break;
    case 3:
        if (container.is_array()) {
            container.push_back(Json(*item));
            break;
        }
        [[fallthrough]];
    default:
        value = similar_to(value, chance);
    }
}

std::optional<std::string> with_value_changed(std::string_view input, Chance& chance) {
    const std::vector<std::string_view> lines = lines_of(input);
    const std::string_view line = any_of(lines, chance);
    // Copying and writing a value recurse, so deep nesting is left to the other mutations.
    const bool is_shallow = std::ranges::count(line, '[') + std::ranges::count(line, '{') < 500;
    Json document = line.starts_with('{') && is_shallow ? Json::parse(line, nullptr, false) : Json{};
    if (!document.is_object() || document.empty()) {
        return std::nullopt;
    }
    mutate_document(document, chance);
    return std::string{input}.replace(static_cast<std::size_t>(line.data() - input.data()), line.size(),
                                      document.dump(-1, ' ', false, Json::error_handler_t::ignore));
}

} // namespace
} // namespace kalah::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    kalah::fuzz::Chance chance{seed};
    const std::string_view input{reinterpret_cast<const char*>(data), size};
    const auto changed = chance() % 4 != 0 ? kalah::fuzz::with_value_changed(input, chance) : std::nullopt;
    if (!changed || changed->size() > max_size) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    std::ranges::copy(*changed, data);
    return changed->size();
}
