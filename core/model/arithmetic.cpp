#include "core/model/arithmetic.h"
#include "core/model/result.h"
#include <limits>

namespace lanescope {

std::uint32_t narrow32(std::uint64_t value) {
    if (value > std::numeric_limits<std::uint32_t>::max())
        throw Refusal(Status::TooLarge, Text(LS_TEXT("Core", "%1 does not fit a kernel's 32-bit index."), value));
    return static_cast<std::uint32_t>(value);
}

} // namespace lanescope
