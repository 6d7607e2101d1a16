// What a hypervisor does to a machine's cores shows in no counter, so it is timed.

#pragma once

#include "core/model/value.h"
#include <optional>

namespace lanescope {

struct CoreProbe {
    /// How long a cache line takes to pass between two cores. It grows several times over if they lie on two chiplets.
    Seconds handOff = 0;
    /// How long a fixed loop takes on the slower of them. It grows if a neighbour shares the core, or the clock drops.
    Seconds pace = 0;
};

/// On the first and the last core that this process may use, in about a millisecond. Empty with one core, or if the two
/// did not both get to run soon.
std::optional<CoreProbe> probeCores();

} // namespace lanescope
