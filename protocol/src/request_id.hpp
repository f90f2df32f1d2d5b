#pragma once

#include <kalah/protocol/json_writer.hpp>
#include <kalah/protocol/request.hpp>

namespace kalah::protocol {

inline void write_id(JsonWriter& out, const RequestId& id) {
    if (id) {
        std::visit([&](const auto& value) { out.field("id", value); }, *id);
    }
}

} // namespace kalah::protocol
