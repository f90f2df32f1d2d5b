#include <boost/locale/utf.hpp>

#include <kalah/core/record.hpp>

#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"

namespace kalah::fuzz {
namespace {

bool is_utf8(std::string_view text) {
    namespace utf = boost::locale::utf;
    for (const auto* at = text.begin(); at != text.end();) {
        if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(at, text.end()))) {
            return false;
        }
    }
    return true;
}

} // namespace

void check_record(std::string_view bytes) {
    const auto records = read_records(bytes);
    if (!accepted(records)) {
        require(is_utf8(records.error()), "a refusal quotes whole characters, whatever the file's encoding");
        return;
    }
    require(!records->empty(), "a file holds a game");
    std::string written;
    for (const Record& record : *records) {
        written += write_record(record);
    }
    require(is_utf8(written), "a record is UTF-8, whatever the file's encoding");
    require(read_records(written) == records, "records read back");
}

} // namespace kalah::fuzz
