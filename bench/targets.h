#pragma once

#include "bench/measurements.h"

namespace lanescope::bench {

struct Target {
    Measurement ours;
    Measurement peer;
    Unit unit;
    double ratio; ///< the least that ours over the peer's should be
};

/// Those of the CPU, and of whichever of PoCL, the window and real GPUs this machine has.
std::vector<Target> targetsFor(const Inventory& inventory);

} // namespace lanescope::bench
