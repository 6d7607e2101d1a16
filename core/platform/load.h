#pragma once

#include "core/platform/clock.h"
#include <vector>

namespace lanescope {

/// Those that this process could use when it began.
std::vector<std::size_t> usableCores();
/// False under taskset, or in a scheduler's job that has only some of them.
bool mayUseEveryCore();

/// Watches how much other processes use the cores that this one may run on, from when it is made. What a hypervisor
/// takes away counts too.
class LoadMeter {
public:
    LoadMeter();

    /// Whether they have used a fifth of a core, or of every eighth core on a large machine.
    bool wasBusy() const;

private:
    Stopwatch m_clock;
    double m_othersAtStart;
};

} // namespace lanescope
