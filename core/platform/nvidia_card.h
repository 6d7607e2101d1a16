#pragma once

// One card as the libraries of NVIDIA's driver see it, whichever API it is used through. They come without their
// headers, so the few calls are spelled out here.

#include "core/model/text.h"
#include "core/platform/shared_library.h"

namespace lanescope {

class NvidiaCard {
public:
    enum Clock { Multiprocessor = 1, Memory = 2 };
    /// CUDA's attributes.
    enum Attribute { RatedClockKhz = 13, LastLevelCacheBytes = 38 };

    static std::optional<NvidiaCard> at(const std::string& pciAddress);

    /// What one of NVML's functions gives.
    template <class Number = unsigned, class... Arguments>
    std::optional<double> get(const char* function, Arguments... arguments) const {
        Number value{};
        return call(m_nvml, function, m_handle, arguments..., &value) ? std::optional(static_cast<double>(value))
                                                                      : std::nullopt;
    }

    std::optional<std::string> computeCapability() const;
    /// What only CUDA tells. It makes no context.
    std::optional<std::uint64_t> attribute(Attribute which) const;

private:
    NvidiaCard(SharedLibrary nvml, std::string busId) : m_nvml(std::move(nvml)), m_busId(std::move(busId)) {}

    template <class... Arguments>
    static bool call(const SharedLibrary& library, const char* function, Arguments... arguments) {
        try {
            return library.function<int(Arguments...)>(function)(arguments...) == 0;
        } catch (const Error&) {
            return false; // an older driver
        }
    }

    SharedLibrary m_nvml;
    std::string m_busId;
    void* m_handle = nullptr;
};

} // namespace lanescope
