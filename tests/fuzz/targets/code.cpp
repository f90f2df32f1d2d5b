#include <kalah/protocol/code.hpp>
#include <kalah/protocol/text.hpp>

#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"

namespace kalah::fuzz {

void check_code(std::string_view bytes) {
    if (const auto code = protocol::Code::parse(bytes)) {
        require(protocol::Code::parse(code->text()) == code, "a code reads back");
        require(code->symbols().find_first_not_of(protocol::Code::alphabet) == std::string_view::npos,
                "a code keeps to its alphabet");
    }
    const std::string shown = protocol::printable(bytes);
    require(protocol::printable(shown) == shown, "printable text stays as it is");
    if (const auto name = protocol::clean_name(bytes); accepted(name)) {
        require(protocol::clean_name(*name) == name, "a clean name stays as it is");
        require(protocol::printable(*name) == *name, "a name is fit to show");
        require(!protocol::comparable(*name).empty(), "a name can be told from a blank");
    }
}

} // namespace kalah::fuzz
