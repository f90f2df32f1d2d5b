#include <kalah/protocol/request.hpp>

#include <kalah/core/reasons.hpp>

#include "shapes/request_shapes.hpp"

namespace kalah::protocol {
namespace {

tl::unexpected<Error> bad_request(Refusal refusal) {
    return tl::unexpected{error_of({ErrorCode::bad_request, std::move(refusal)})};
}

OrError<RequestId> read_request_id(const JsonValue& message) {
    const JsonValue* id = message.field("id");
    if (id == nullptr) {
        return RequestId{};
    }
    if (const auto number = id->as<std::int64_t>()) {
        return RequestId{*number};
    }
    if (const auto text = id->as<std::string_view>(); text && text->size() <= max_id_bytes) {
        return RequestId{std::string{*text}};
    }
    return bad_request(reasons::id_invalid(max_id_bytes));
}

OrError<Request> read_request(const ParsedJson& message) {
    if (message.depth() > max_json_depth) {
        return bad_request(reasons::message_too_deep(max_json_depth));
    }
    Reading reading{Sender::client};
    const FieldReader reader{message.object(), "message", reading};
    Request request;
    const bool known = reader.one_of("type", request, room_shapes, class_shapes);
    if (reading.error) {
        return tl::unexpected{error_of(*reading.error)};
    }
    if (!known) {
        return bad_request(reasons::request_unknown(excerpt(reader["type"].text())));
    }
    return request;
}

} // namespace

Envelope decode_request(std::string_view frame) {
    if (frame.size() > max_message_bytes) {
        return {{}, bad_request(reasons::message_too_large(max_message_bytes))};
    }
    const ParsedJson message{frame};
    if (message.object() == nullptr) {
        return {{}, bad_request(reasons::message_not_json())};
    }
    auto id = read_request_id(*message.object());
    if (!id) {
        return {{}, tl::unexpected{std::move(id.error())}};
    }
    return {std::move(*id), read_request(message)};
}

} // namespace kalah::protocol
