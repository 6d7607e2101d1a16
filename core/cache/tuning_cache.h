#pragma once

// The winners of `tune`, kept in the cache folder for as long as a device's driver stays the same.
#include "core/model/workload.h"

namespace lanescope {

/// Empty unless the point is of the `tuned` variant, a winner is kept for it, and it is at least an eighth of the work
/// that the winner was found at. What suits a large size can be slow at a small one.
Knobs loadKnobs(const DeviceInfo& device, const Point& point, const WorkloadSpec& spec);

/// Empty knobs bring back the defaults. Returns whether it could be written.
bool saveKnobs(const DeviceInfo& device, const Point& point, const Knobs& knobs);

} // namespace lanescope
