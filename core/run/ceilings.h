#pragma once

#include "core/run/plan.h"

namespace lanescope {

using PointMeasurer = std::function<Result(const Point&, const Method&)>;

/// Runs each probe at growing sizes until a run is long enough to trust. Empty if it was stopped.
std::optional<Ceilings> measureCeilings(const DeviceInfo& device, std::span<const CeilingProbe> probes,
                                        Catalogue catalogue, const PointMeasurer& measure);

} // namespace lanescope
