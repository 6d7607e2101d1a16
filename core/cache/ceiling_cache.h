// Each device's measured limits, kept in the cache folder for as long as its driver stays the same.

#pragma once

#include "core/model/device_info.h"

namespace lanescope {

/// Empty ones if none are kept, or the file is damaged.
Ceilings loadCeilings(const DeviceInfo& device);
/// A cache that cannot be written is no error: they are then measured again next time.
void saveCeilings(const DeviceInfo& device, const Ceilings& ceilings);

} // namespace lanescope
