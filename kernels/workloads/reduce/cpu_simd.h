#pragma once

#include <cstdint>
#include <span>

namespace lanescope::reduce {

/// At how many places at once the values are read.
enum class Streams : std::uint8_t { One = 1, Two = 2, Four = 4 };

/// With the widest vectors that this processor has. The values must be aligned for them.
float sumWithVectors(std::span<const float> values, Streams streams);
double sumWithVectors(std::span<const double> values, Streams streams);
std::uint32_t sumWithVectors(std::span<const std::uint32_t> values, Streams streams);

} // namespace lanescope::reduce
