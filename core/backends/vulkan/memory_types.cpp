#include "core/backends/vulkan/memory_types.h"
#include <tuple>

namespace lanescope::vulkan {

std::optional<std::uint32_t> chooseMemoryType(std::span<const MemoryType> types, std::uint32_t allowed,
                                              Placement placement) {
    const auto merit = [&](const MemoryType& type) {
        return placement == Placement::Device ? std::tuple(type.deviceLocal, false, type.heapBytes, !type.hostVisible)
                                              : std::tuple(type.hostCached == (placement == Placement::Pinned),
                                                           !type.deviceLocal, type.heapBytes, false);
    };
    std::optional<std::uint32_t> best;
    for (std::uint32_t i = 0; i < types.size(); ++i) {
        const bool usable = placement == Placement::Device || (types[i].hostVisible && types[i].hostCoherent);
        if ((allowed >> i & 1) != 0 && usable && (!best || merit(types[i]) > merit(types[*best])))
            best = i;
    }
    return best;
}

bool hasUncachedHostMemory(std::span<const MemoryType> types, bool sharesHostMemory) {
    const auto chosen = chooseMemoryType(types, UINT32_MAX, Placement::Uncached);
    return chosen && !types[*chosen].hostCached && (sharesHostMemory || !types[*chosen].deviceLocal);
}

} // namespace lanescope::vulkan
