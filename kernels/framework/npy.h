#pragma once

#include "core/model/value.h"
#include <filesystem>
#include <span>

namespace lanescope {

/// Writes a row-major array in NumPy's format 1.0. A complex element is two of `type`.
void writeNpy(const std::filesystem::path& path, Scalar type, bool complex, const std::vector<std::uint64_t>& shape,
              std::span<const std::byte> bytes);

} // namespace lanescope
