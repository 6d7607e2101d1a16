// A device's measured limits beside those that follow from its driver's figures.

#pragma once

#include "core/model/device_info.h"

namespace lanescope {

/// Only what the figures give: a GPU of an unknown design, or a clock of 0, has no theoretical peak.
Ceilings theoreticalCeilings(const DeviceInfo& device);

/// Whether its link has fewer PCIe lanes than the card could use.
bool lacksLanes(const DeviceInfo& device);

/// Whether NVIDIA's libraries multiply doubles faster there than its ordinary lanes can.
bool hasF64TensorCores(const DeviceInfo& device);

struct Health {
    enum State { NoReference, Normal, Low };

    State state = NoReference;
    Text explanation;
};

Health healthOf(const DeviceInfo& device);

} // namespace lanescope
