#pragma once

#include "core/platform/clock.h"
#include <optional>

namespace lanescope {

/// False under taskset, or in a scheduler's job that has only some of them.
bool mayUseEveryCore();

/// How long a cache line takes to pass between the first and the last core that this process may use. It changes
/// several times over when a hypervisor moves a core to another chiplet, which nothing else shows. Empty with one core,
/// or if the two did not both get to run within a few milliseconds.
std::optional<Seconds> measureHandOff();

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
