#include "core/backends/vulkan/queue_families.h"

namespace lanescope::vulkan {

std::optional<QueuePlaces> chooseQueues(std::span<const QueueFamily> families, bool hostResetsTimestamps) {
    const auto main = std::ranges::max_element(
        families, {}, [](const QueueFamily& family) { return std::pair(family.computes, family.timestampBits > 0); });
    if (main == families.end() || !main->computes)
        return std::nullopt;
    const QueuePlace kernels{static_cast<std::uint32_t>(main - families.begin())};

    std::vector<QueuePlace> spare;
    const auto offer = [&](auto suits) {
        for (std::uint32_t i = 0; i < families.size(); ++i)
            if (suits(families[i], i) && (families[i].timestampBits > 0 || main->timestampBits == 0))
                for (std::uint32_t index = i == kernels.family ? 1 : 0; index < std::min(families[i].queues, 3U);
                     ++index)
                    spare.push_back({i, index});
    };
    offer([&](const QueueFamily& family, std::uint32_t) { return family.onlyCopies && hostResetsTimestamps; });
    offer([&](const QueueFamily& family, std::uint32_t i) { return family.computes && i != kernels.family; });
    offer([&](const QueueFamily&, std::uint32_t i) { return i == kernels.family; });
    if (spare.empty())
        spare.push_back(kernels);
    return QueuePlaces{kernels, spare.front(), spare[std::min<std::size_t>(1, spare.size() - 1)]};
}

} // namespace lanescope::vulkan
