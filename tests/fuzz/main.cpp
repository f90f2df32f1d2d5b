#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "fuzz/targets.hpp"

namespace {

kalah::fuzz::Target chosen_target() {
    const char* const name = std::getenv("KALAH_FUZZ_TARGET");
    for (const kalah::fuzz::Target& target : kalah::fuzz::targets) {
        if (name != nullptr && target.name == name) {
            return target;
        }
    }
    throw std::invalid_argument{"Set KALAH_FUZZ_TARGET to request, position, record or code."};
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const kalah::fuzz::Target target = chosen_target();
    target.check({reinterpret_cast<const char*>(data), size});
    return 0;
}
