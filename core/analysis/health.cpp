#include "core/analysis/health.h"

#include "core/model/units.h"
#include <cmath>
#include <map>

namespace lanescope {
namespace {

/// From NVIDIA's tables of instruction throughput.
std::optional<double> floatLanesPerUnit(const DeviceInfo& device) {
    static const std::map<std::string, double, std::less<>> lanes{
        {"5.0", 128}, {"5.2", 128}, {"5.3", 128},  {"6.0", 64},   {"6.1", 128},  {"6.2", 128},
        {"7.0", 64},  {"7.2", 64},  {"7.5", 64},   {"8.0", 64},   {"8.6", 128},  {"8.7", 128},
        {"8.9", 128}, {"9.0", 128}, {"10.0", 128}, {"10.3", 128}, {"12.0", 128}, {"12.1", 128}};
    const auto* capability = valueIn<std::string>(device.properties, "compute_capability");
    const auto found = capability != nullptr ? lanes.find(*capability) : lanes.end();
    return found == lanes.end() ? std::nullopt : std::optional(found->second);
}

double figure(const DeviceInfo& device, const char* key) {
    return numberIn(device.properties, key).value_or(0);
}

/// The first two generations spend 10 bits on a byte, and later ones 130 on 16.
double linkGbps(double gigatransfers, double lanes) {
    return gigatransfers * lanes / (gigatransfers <= 5 ? 10 : 130.0 / 16);
}

Text likelyCause(const DeviceInfo& device, Ceiling low) {
    if (low == Ceiling::Upload || low == Ceiling::Download) {
        if (const double lanes = figure(device, "pcie_lanes"); lanes > 0 && lanes < figure(device, "pcie_max_lanes"))
            return Text(LS_TEXT("Core", "The card has only %1 of its %2 PCIe lanes: try another slot."),
                        formatNumber(lanes), formatNumber(figure(device, "pcie_max_lanes")));
        return Text(LS_TEXT("Core", "The slot or the processor may be of an older PCIe generation than the card."));
    }
    if (const double watts = figure(device, "power_limit_watts");
        watts > 0 && watts < 0.95 * figure(device, "default_power_limit_watts"))
        return Text(LS_TEXT("Core", "Its power limit is lowered to %1 of %2 W."), formatNumber(watts),
                    formatNumber(figure(device, "default_power_limit_watts")));
    return Text(LS_TEXT("Core", "It may be hot, saving power, or in use by another program."));
}

} // namespace

Ceilings theoreticalCeilings(const DeviceInfo& device) {
    Ceilings theory;
    const auto offer = [&](Ceiling ceiling, double value) {
        if (value > 0 && std::isfinite(value))
            theory.values[ceiling] = value;
    };
    if (device.kind != DeviceKind::Gpu)
        return theory;
    const double flops = 2 * floatLanesPerUnit(device).value_or(0) *
                         static_cast<double>(device.computeUnits.value_or(0) * device.clockMhz.value_or(0)) / 1e3;
    offer(Ceiling::FlopsF32, flops);
    offer(Ceiling::FlopsF64, flops / figure(device, "fp32_to_fp64_ratio"));
    offer(Ceiling::Bandwidth, 2 * figure(device, "memory_clock_khz") * figure(device, "memory_bus_bits") / 8 / 1e6);
    for (const Ceiling direction : {Ceiling::Upload, Ceiling::Download})
        offer(direction, device.sharesHostMemory
                             ? 0
                             : linkGbps(figure(device, "pcie_max_gigatransfers"), figure(device, "pcie_max_lanes")));
    return theory;
}

Health healthOf(const DeviceInfo& device) {
    const Ceilings theory = theoreticalCeilings(device);
    if (theory.values.empty())
        return {.explanation =
                    Text(LS_TEXT("Core", "The driver does not give the figures from which a limit follows."))};
    Health health{.explanation = Text(LS_TEXT("Core", "The quick tour measures what it can do."))};
    for (const auto& [ceiling, expected] : theory.values) {
        const auto measured = device.ceilings[ceiling];
        if (!measured)
            continue;
        // Healthy cards reach 80 to 95% of the first three, and a link loses a fifth or more to its packets.
        const bool isLink = ceiling == Ceiling::Upload || ceiling == Ceiling::Download;
        if (*measured < (isLink ? 0.55 : 0.7) * expected)
            return {Health::Low, likelyCause(device, ceiling)};
        health = {Health::Normal, Text(LS_TEXT("Core", "What was measured is close to what its figures allow."))};
    }
    return health;
}

} // namespace lanescope
