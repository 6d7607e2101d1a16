// What NVML and sysfs tell of a device, where they are there.

#pragma once

#include "core/model/device_info.h"
#include <filesystem>

namespace lanescope {

/// Adds the PCIe link and the power limit to a GPU's properties, and the clocks, cache, bus and compute capability
/// where its API has not told them. `root` is where /sys is, so that tests can supply their own.
void addBoardFacts(DeviceInfo& device, const std::filesystem::path& root = "/");

/// Now: `clock_mhz`, `max_clock_mhz`, `rated_clock_mhz`, `temperature_c` and `slowed_by`, as far as they are told.
Values readSensors(const DeviceInfo& device, const std::filesystem::path& root = "/");

} // namespace lanescope
