#include "core/platform/nvidia_card.h"
#include <fmt/core.h>

namespace lanescope {

std::optional<NvidiaCard> NvidiaCard::at(const std::string& pciAddress) {
    static const std::optional<SharedLibrary> nvml = [] {
        auto opened = SharedLibrary::open("nvidia-ml", 1);
        return opened && call(*opened, "nvmlInit_v2") ? opened : std::nullopt;
    }();
    if (!nvml || pciAddress.empty())
        return std::nullopt;
    NvidiaCard card(*nvml, pciAddress + ".0");
    return call(*nvml, "nvmlDeviceGetHandleByPciBusId_v2", card.m_busId.c_str(), &card.m_handle) ? std::optional(card)
                                                                                                 : std::nullopt;
}

std::optional<std::string> NvidiaCard::computeCapability() const {
    int major = 0;
    int minor = 0;
    return call(m_nvml, "nvmlDeviceGetCudaComputeCapability", m_handle, &major, &minor)
               ? std::optional(fmt::format("{}.{}", major, minor))
               : std::nullopt;
}

std::optional<std::uint64_t> NvidiaCard::attribute(Attribute which) const {
    const auto cuda = SharedLibrary::open("cuda", 1);
    int device = 0;
    int value = 0;
    const bool told = cuda && call(*cuda, "cuInit", 0U) &&
                      call(*cuda, "cuDeviceGetByPCIBusId", &device, m_busId.c_str()) &&
                      call(*cuda, "cuDeviceGetAttribute", &value, int{which}, device);
    return told && value > 0 ? std::optional<std::uint64_t>(value) : std::nullopt;
}

} // namespace lanescope
