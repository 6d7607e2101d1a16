#pragma once

// A scheduler names a job's GPUs in variables that each bind one maker's runtime, and that Vulkan ignores.

#include "core/model/device_info.h"

namespace lanescope {

/// The values of those variables; empty where one is not set.
struct GpuAllocation {
    std::string nvidia; ///< CUDA_VISIBLE_DEVICES
    std::string amd;    ///< ROCR_VISIBLE_DEVICES or GPU_DEVICE_ORDINAL
    std::string intel;  ///< ZE_AFFINITY_MASK
};

/// Empty unless this process is part of a job.
std::optional<GpuAllocation> currentAllocation();

/// Leaves out, with a reason, every GPU that cannot be shown to be the job's. It needs the devices of all backends.
Inventory allocatedPart(const Inventory& inventory, const GpuAllocation& allocation);

} // namespace lanescope
