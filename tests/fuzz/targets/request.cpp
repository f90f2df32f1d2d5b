#include <nlohmann/json.hpp>

#include <kalah/protocol/reply.hpp>
#include <kalah/protocol/text.hpp>

#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"

namespace kalah::fuzz {

void check_request(std::string_view bytes) {
    const auto [id, request] = protocol::decode_request(bytes);
    if (!request) {
        const std::string& message = request.error().message;
        require(!message.empty() && protocol::printable(message) == message, "an error is fit to show");
        require(!request.error().reason.empty() && request.error().params, "an error has a reason");
        require(nlohmann::json::accept(protocol::encode_reply(request.error(), id)), "an error is valid JSON");
        return;
    }
    const std::string written = protocol::encode_request(*request, id);
    if (written.size() <= protocol::max_message_bytes) {
        const auto again = protocol::decode_request(written);
        require(again.request && protocol::encode_request(*again.request, again.id) == written, "a request reads back");
    }
}

} // namespace kalah::fuzz
