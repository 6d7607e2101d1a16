// One point divided over several devices, and timed on this process's clock.

#pragma once

#include "core/run/worker_link.h"

namespace lanescope {

struct SplitMember {
    const DeviceInfo& device;
    WorkerLink& worker;
    Method method; ///< with its own knobs
};

/// Ranges that cover [0, size) in proportion to the weights. Each starts at a multiple of `granule`, and none is empty
/// unless there are too few granules to go round.
std::vector<Slice> divideRange(std::uint64_t size, std::span<const double> weights, std::uint64_t granule);

/// Throws what a worker's link throws, and a Refusal that names the device if a part cannot run or is wrong.
Result measureSplit(const Point& point, const WorkloadSpec& spec, std::span<const SplitMember> members,
                    const Plan& plan);

} // namespace lanescope
