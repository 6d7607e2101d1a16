#include "core/platform/sensors.h"

#include "core/model/strings.h"
#include "core/platform/files.h"
#include "core/platform/shared_library.h"
#include <cmath>
#include <fmt/format.h>

namespace lanescope {
namespace {

/// One card as NVIDIA's management library sees it. The library comes with the driver, and its header does not, so the
/// few calls are spelled out here.
class NvmlCard {
public:
    enum Clock { Multiprocessor = 1, Memory = 2 };

    static std::optional<NvmlCard> at(const std::string& pciAddress) {
        static const std::optional<SharedLibrary> library = [] {
            auto opened = SharedLibrary::open("nvidia-ml", 1);
            return opened && NvmlCard(*opened).call("nvmlInit_v2") ? opened : std::nullopt;
        }();
        if (!library || pciAddress.empty())
            return std::nullopt;
        NvmlCard card(*library);
        const std::string busId = pciAddress + ".0";
        return card.call("nvmlDeviceGetHandleByPciBusId_v2", busId.c_str(), &card.m_handle) ? std::optional(card)
                                                                                            : std::nullopt;
    }

    template <class Number = unsigned, class... Arguments>
    std::optional<double> get(const char* function, Arguments... arguments) const {
        Number value{};
        return call(function, m_handle, arguments..., &value) ? std::optional(static_cast<double>(value))
                                                              : std::nullopt;
    }

    std::optional<std::string> computeCapability() const {
        int major = 0;
        int minor = 0;
        return call("nvmlDeviceGetCudaComputeCapability", m_handle, &major, &minor)
                   ? std::optional(fmt::format("{}.{}", major, minor))
                   : std::nullopt;
    }

private:
    explicit NvmlCard(SharedLibrary library) : m_library(std::move(library)) {}

    template <class... Arguments>
    bool call(const char* function, Arguments... arguments) const {
        try {
            return m_library.function<int(Arguments...)>(function)(arguments...) == 0;
        } catch (const Error&) {
            return false; // an older driver
        }
    }

    SharedLibrary m_library;
    void* m_handle = nullptr;
};

/// The first word of a file such as "16.0 GT/s PCIe".
std::optional<double> leadingNumberIn(const std::filesystem::path& file) {
    const auto words = split(readFileIfPresent(file), " \n");
    return words.empty() ? std::nullopt : parseNumber<double>(words.front());
}

std::filesystem::path pciFolderOf(const DeviceInfo& device, const std::filesystem::path& root) {
    return root / "sys/bus/pci/devices" / (device.pciAddress + ".0");
}

std::filesystem::path monitorFolderOf(const DeviceInfo& device, const std::filesystem::path& root) {
    std::error_code absent;
    const std::filesystem::directory_iterator monitors(pciFolderOf(device, root) / "hwmon", absent);
    return monitors == std::filesystem::directory_iterator() ? pciFolderOf(device, root) : monitors->path();
}

/// Keeps what is there already.
void addFigure(Values& values, const char* key, std::optional<double> figure, double scale = 1) {
    if (figure > 0.0)
        values.try_emplace(key, *figure * scale == std::round(*figure * scale) ? integer(std::llround(*figure * scale))
                                                                               : Value(*figure * scale));
}

void readNvml(Values& sensors, const NvmlCard& card) {
    addFigure(sensors, "clock_mhz", card.get("nvmlDeviceGetClockInfo", NvmlCard::Multiprocessor));
    addFigure(sensors, "max_clock_mhz", card.get("nvmlDeviceGetMaxClockInfo", NvmlCard::Multiprocessor));
    addFigure(sensors, "temperature_c", card.get("nvmlDeviceGetTemperature", 0));
    const auto reasons =
        static_cast<unsigned>(card.get<unsigned long long>("nvmlDeviceGetCurrentClocksThrottleReasons").value_or(0));
    for (const auto& [bits, cause] : {std::pair(0x60U, "heat"), {0x08U, "hardware"}, {0x04U, "power"}})
        if ((reasons & bits) != 0)
            sensors.try_emplace("slowed_by", std::string(cause));
}

} // namespace

void addBoardFacts(DeviceInfo& device, const std::filesystem::path& root) {
    if (device.kind != DeviceKind::Gpu || device.pciAddress.empty())
        return;
    Values& facts = device.properties;
    addFigure(facts, "pcie_max_gigatransfers", leadingNumberIn(pciFolderOf(device, root) / "max_link_speed"));
    addFigure(facts, "pcie_max_lanes", leadingNumberIn(pciFolderOf(device, root) / "max_link_width"));
    addFigure(facts, "pcie_lanes", leadingNumberIn(pciFolderOf(device, root) / "current_link_width"));
    addFigure(facts, "power_limit_watts", leadingNumberIn(monitorFolderOf(device, root) / "power1_cap"), 1e-6);
    addFigure(facts, "default_power_limit_watts", leadingNumberIn(monitorFolderOf(device, root) / "power1_cap_default"),
              1e-6);
    const auto card = NvmlCard::at(device.pciAddress);
    if (!card)
        return;
    addFigure(facts, "power_limit_watts", card->get("nvmlDeviceGetEnforcedPowerLimit"), 1e-3);
    addFigure(facts, "default_power_limit_watts", card->get("nvmlDeviceGetPowerManagementDefaultLimit"), 1e-3);
    addFigure(facts, "memory_clock_khz", card->get("nvmlDeviceGetMaxClockInfo", NvmlCard::Memory), 1e3);
    addFigure(facts, "memory_bus_bits", card->get("nvmlDeviceGetMemoryBusWidth"));
    if (const auto capability = card->computeCapability())
        facts.try_emplace("compute_capability", *capability);
    if (const auto clock = card->get("nvmlDeviceGetMaxClockInfo", NvmlCard::Multiprocessor);
        clock > 0.0 && !device.clockMhz)
        device.clockMhz = static_cast<std::uint64_t>(*clock);
}

Values readSensors(const DeviceInfo& device, const std::filesystem::path& root) {
    Values sensors;
    if (device.runsOnHostCores()) {
        const std::filesystem::path policy = root / "sys/devices/system/cpu/cpu0/cpufreq";
        if (device.kind == DeviceKind::Cpu) { // only then is this core known to have been at work
            addFigure(sensors, "clock_mhz", leadingNumberIn(policy / "scaling_cur_freq"), 1e-3);
            addFigure(sensors, "max_clock_mhz", leadingNumberIn(policy / "cpuinfo_max_freq"), 1e-3);
        }
    } else if (const auto card = NvmlCard::at(device.pciAddress)) {
        readNvml(sensors, *card);
    } else if (!device.pciAddress.empty()) {
        addFigure(sensors, "clock_mhz", leadingNumberIn(monitorFolderOf(device, root) / "freq1_input"), 1e-6);
        addFigure(sensors, "max_clock_mhz", static_cast<double>(device.clockMhz.value_or(0)));
        addFigure(sensors, "temperature_c", leadingNumberIn(monitorFolderOf(device, root) / "temp1_input"), 1e-3);
    }
    return sensors;
}

} // namespace lanescope
