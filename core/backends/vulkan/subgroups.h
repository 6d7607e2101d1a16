#pragma once

#include "core/dialect/dialect.h"

namespace lanescope::vulkan {

/// What a device says of its subgroups. Left to itself, a driver may compile a kernel for fewer lanes than
/// gl_SubgroupSize then claims, as Intel's do, and a shuffle reads lanes that are not there.
struct Subgroups {
    std::uint32_t size = 0;
    bool shuffles = false; ///< in compute shaders
    // The rest is VK_EXT_subgroup_size_control's, and 0 without it.
    std::uint32_t smallest = 0;
    std::uint32_t largest = 0;
    std::uint32_t mostInGroup = 0;
    bool takesSize = false; ///< a compute pipeline can require one
    bool canBeFull = false;

    /// Whether a kernel is sure to get `size` lanes.
    bool isSure() const { return canBeFull && (takesSize || smallest == largest); }
    /// Whether a pipeline may ask for full subgroups.
    bool fillsRowsOf(GroupShape group) const { return canBeFull && group.x % size == 0; }
    /// Whether a pipeline that requires `size` may have so many threads.
    bool holds(GroupShape group) const { return !takesSize || group.threads() <= std::uint64_t{mostInGroup} * size; }
};

} // namespace lanescope::vulkan
