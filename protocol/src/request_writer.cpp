#include <kalah/protocol/game_json.hpp>
#include <kalah/protocol/request.hpp>

#include "request_id.hpp"
#include "request_shapes.hpp"

namespace kalah::protocol {
namespace {

struct FieldWriter {
    JsonWriter& out;

    void required(std::string_view name, const auto& value, auto... /*constraint*/) { out.field(name, value); }
    void optional(std::string_view name, const auto& value, auto... /*constraint*/) { out.field(name, value); }

    template <class T>
    void optional(std::string_view name, const std::optional<T>& value, auto... /*constraint*/) {
        out.field_if(name, value);
    }

    void optional(std::string_view name, const std::optional<std::optional<TimeControl>>& clock) {
        if (clock && !*clock) {
            out.field(name, false);
        } else {
            out.field_if(name, clock);
        }
    }

    void setup(const std::optional<Setup>& setup) {
        if (setup) {
            write_setup(out, *setup);
        }
    }
};

} // namespace

std::string encode_request(const Request& request, const RequestId& id) {
    return JsonWriter::document([&](JsonWriter& out) {
        any_shape([&]<class S>(const S& shape) {
            const auto* message = std::get_if<typename S::Message>(&request);
            if (message != nullptr) {
                FieldWriter writer{out};
                out.field("type", shape.type);
                shape.fields(writer, *message);
            }
            return message != nullptr;
        });
        write_id(out, id);
    });
}

} // namespace kalah::protocol
