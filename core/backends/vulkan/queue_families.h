#pragma once

#include "core/device/device.h"
#include <array>

namespace lanescope::vulkan {

struct QueueFamily {
    bool computes = false;
    bool onlyCopies = false; ///< it is a copy engine, and not one for video, which can copy too
    std::uint32_t queues = 1;
    std::uint32_t timestampBits = 0;
};

struct QueuePlace {
    std::uint32_t family = 0;
    std::uint32_t index = 0;

    auto operator<=>(const QueuePlace&) const = default;
};

/// By QueueRole.
using QueuePlaces = std::array<QueuePlace, 3>;

/// Kernels go to the first family that computes, and if possible has timestamps. Each direction of transfer gets a
/// queue of its own as long as there are any: of a copy engine, else of another family that computes, else of the same.
/// Empty if no family computes.
///
/// A copy engine cannot reset its own timestamps, so it is taken only if the host can.
std::optional<QueuePlaces> chooseQueues(std::span<const QueueFamily> families, bool hostResetsTimestamps);

} // namespace lanescope::vulkan
