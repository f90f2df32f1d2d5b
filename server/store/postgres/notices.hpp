#pragma once

#include <span>
#include <string_view>

#include "store/types.hpp"

// Notices as NOTIFY payloads: a line with the format and the sender, then "VENUE VERSION MESSAGE" for each notice.
// All is printable ASCII, which every database encoding accepts.
namespace kalah::server::postgres {

using NodeId = std::int64_t;

inline constexpr std::size_t longest_payload = 7999;

/// As few payloads as hold the notices. One that fits in none is dropped, as any hint may be.
[[nodiscard]] std::vector<std::string> pack_notices(NodeId sender, std::span<const Notice> notices);

/// Nothing if the payload is the hearer's own, or in an unknown format.
[[nodiscard]] std::vector<Notice> unpack_notices(NodeId hearer, std::string_view payload);

} // namespace kalah::server::postgres
