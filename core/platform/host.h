#pragma once

#include "core/model/device_info.h"

namespace lanescope {

/// The first call takes 20 ms, to time the cycle counter.
Machine describeMachine();

std::string hostName();
/// Empty if the system has no name for this user.
std::string userName();
/// Whether this Linux runs inside Windows, whose drivers it then uses.
bool runsUnderWsl();
std::string processorName();
/// As `uname -m` has it.
std::string processorFamily();

/// The highest clock that the system reports, or else the current one.
std::optional<std::uint64_t> processorClockMhz();
std::vector<std::string> processorFeatures();

} // namespace lanescope
