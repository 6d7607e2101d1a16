#pragma once

#include <cstdint>

namespace lanescope {

constexpr std::uint64_t kibibyte = 1024;
constexpr std::uint64_t mebibyte = 1024 * kibibyte;
constexpr std::uint64_t gibibyte = 1024 * mebibyte;

constexpr std::uint64_t divideUp(std::uint64_t value, std::uint64_t divisor) {
    return value / divisor + (value % divisor != 0 ? 1 : 0);
}

constexpr std::uint64_t roundUp(std::uint64_t value, std::uint64_t multiple) {
    return divideUp(value, multiple) * multiple;
}

constexpr std::uint64_t roundDown(std::uint64_t value, std::uint64_t multiple) {
    return value - value % multiple;
}

/// For a kernel's 32-bit argument. Throws where a cast would wrap.
std::uint32_t narrow32(std::uint64_t value);

} // namespace lanescope
