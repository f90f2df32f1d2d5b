#include <cstdint>
#include <cstdlib>
#include <span>
#include <stdexcept>

#include "fuzz/targets.hpp"

namespace kalah::fuzz {
namespace {

Target chosen_target() {
    using Group = std::span<const Target>;
    const char* const name = std::getenv("KALAH_FUZZ_TARGET");
    for (const Group group : {Group{protocol_targets}, Group{server_targets}, Group{net_targets}, Group{cli_targets}}) {
        for (const Target& target : group) {
            if (name != nullptr && target.name == name) {
                return target;
            }
        }
    }
    throw std::invalid_argument{"Set KALAH_FUZZ_TARGET to the name of a file in tests/fuzz/seeds, without .txt."};
}

} // namespace
} // namespace kalah::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const kalah::fuzz::Target target = kalah::fuzz::chosen_target();
    target.check({reinterpret_cast<const char*>(data), size});
    return 0;
}
