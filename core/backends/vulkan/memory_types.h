#pragma once

#include "core/device/device.h"

namespace lanescope::vulkan {

struct MemoryType {
    bool deviceLocal = false;
    bool hostVisible = false;
    bool hostCoherent = false;
    bool hostCached = false;
    std::uint64_t heapBytes = 0;
};

/// The index of the best type among those that `allowed` has a bit for.
///
/// Device buffers go in the largest device-local heap. The others stay out of it wherever the host has memory of its
/// own, because with a resizable BAR all of a card's memory can be mapped. Pinned ones are cached where possible,
/// because the host reads uncached memory many times slower, and always coherent: Vulkan guarantees such a type, so
/// nothing needs flushing.
std::optional<std::uint32_t> chooseMemoryType(std::span<const MemoryType> types, std::uint32_t allowed,
                                              Placement placement);

/// Whether Placement::Uncached would be in the host's memory, and past its caches.
bool hasUncachedHostMemory(std::span<const MemoryType> types, bool sharesHostMemory);

} // namespace lanescope::vulkan
