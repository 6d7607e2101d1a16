#pragma once

#include <cstdint>
#include <span>

namespace lanescope::reduce {

/// With the widest vectors that this processor has. The values must be aligned for them.
float sumWithVectors(std::span<const float> values);
double sumWithVectors(std::span<const double> values);
std::uint32_t sumWithVectors(std::span<const std::uint32_t> values);

} // namespace lanescope::reduce
