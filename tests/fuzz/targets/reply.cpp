#include <nlohmann/json.hpp>

#include <kalah/core/overloaded.hpp>
#include <kalah/protocol/game_json.hpp>
#include <kalah/protocol/incoming.hpp>
#include <kalah/protocol/text.hpp>

#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"

namespace kalah::fuzz {
namespace {

/// The writer escapes only C0 controls, so those are looked for after parsing.
bool has_only_printable_text(const nlohmann::json& json) {
    if (json.is_string()) {
        return protocol::printable(json.get_ref<const std::string&>()) == json.get_ref<const std::string&>();
    }
    return !json.is_structured() || std::all_of(json.begin(), json.end(), has_only_printable_text);
}

void check_reads_back(std::string_view bytes, const auto& decode, const auto& encode) {
    const auto value = decode(bytes);
    if (!accepted(value)) {
        require(protocol::printable(value.error()) == value.error(), "a refusal is fit to show");
        return;
    }
    const std::string written = encode(*value);
    require(has_only_printable_text(nlohmann::json::parse(written)), "a server's text is fit to show");
    const auto again = decode(written);
    require(again && encode(*again) == written, "what a server sent reads back");
    const std::string line = protocol::json_line(bytes);
    require(protocol::printable(line) == line && nlohmann::json::accept(line), "its line is JSON that is fit to show");
}

/// A class is checked whole, by `decode_view`, so its digest is written as a message of no known type.
std::string encode_message(const protocol::ServerMessage& message) {
    return std::visit(Overloaded{[&](const protocol::Reply& reply) { return encode_reply(reply, message.id); },
                                 [](const protocol::State& state) { return encode_state(state); },
                                 [](const auto&) { return std::string{R"({"type":"other"})"}; }},
                      message.body);
}

/// A role from a later release can be read but not written, so the role with the fewest fields stands in for it.
std::string encode_any_view(protocol::ClassView view) {
    if (std::holds_alternative<std::monostate>(view.details)) {
        view.details = protocol::view::ForAudience{};
    }
    return encode_view(view);
}

auto page_writer(std::string_view list) {
    return [list](const auto& page) {
        return protocol::JsonWriter::document([&](protocol::JsonWriter& out) {
            out.field(list, page.items);
            out.field("next", page.next);
        });
    };
}

} // namespace

void check_reply(std::string_view bytes) {
    check_reads_back(bytes, protocol::decode_server_message, encode_message);
    // All the readers begin with the same parser, so one is enough for broken JSON.
    if (nlohmann::json::accept(bytes)) {
        check_reads_back(bytes, protocol::decode_view, encode_any_view);
        check_reads_back(bytes, protocol::decode_lobby, page_writer("rooms"));
        check_reads_back(bytes, protocol::decode_history, page_writer("games"));
        check_reads_back(bytes, protocol::decode_tables, page_writer("tables"));
        check_reads_back(bytes, protocol::decode_record,
                         [](const Record& record) { return protocol::encode_record(record, true); });
    }
}

} // namespace kalah::fuzz
