#include "core/batch/allocation.h"
#include "core/model/strings.h"
#include "core/platform/console.h"
#include <algorithm>

namespace lanescope {
namespace {

/// Whether its own runtime has already hidden the other jobs' GPUs, or the scheduler names it by UUID.
bool isGiven(const DeviceInfo& device, const GpuAllocation& allocation) {
    if (device.backend == Backend::Cuda)
        return !allocation.nvidia.empty();
    if (device.backend == Backend::OpenCl &&
        ((device.driver.starts_with("AMD Accelerated") && !allocation.amd.empty()) ||
         (device.driver.starts_with("Intel") && !allocation.intel.empty())))
        return true;
    return !device.uuid.empty() && std::ranges::any_of(split(allocation.nvidia, ","), [&](const std::string& item) {
        return item.size() > std::string_view("GPU-").size() && ("GPU-" + device.uuid).starts_with(item);
    });
}

/// A name proves nothing here, since a node's cards are usually alike.
bool provablySame(const DeviceInfo& a, const DeviceInfo& b) {
    return !a.pciAddress.empty() && !b.pciAddress.empty() ? a.pciAddress == b.pciAddress
                                                          : !a.uuid.empty() && a.uuid == b.uuid;
}

} // namespace

std::optional<GpuAllocation> currentAllocation() {
    if (!environmentValue("LANESCOPE_JOB") && !environmentValue("SLURM_JOB_ID") &&
        !environmentValue("_CONDOR_SCRATCH_DIR"))
        return std::nullopt;
    const auto value = [](const char* name) { return environmentValue(name).value_or(""); };
    return GpuAllocation{value("CUDA_VISIBLE_DEVICES"), value("ROCR_VISIBLE_DEVICES") + value("GPU_DEVICE_ORDINAL"),
                         value("ZE_AFFINITY_MASK")};
}

Inventory allocatedPart(const Inventory& inventory, const GpuAllocation& allocation) {
    Inventory part{.unavailable = inventory.unavailable};
    for (const DeviceInfo& device : inventory.devices) {
        const auto vouches = [&](const DeviceInfo& other) {
            return isGiven(other, allocation) && (&other == &device || provablySame(other, device));
        };
        if (device.kind != DeviceKind::Gpu || std::ranges::any_of(inventory.devices, vouches))
            part.devices.push_back(device);
        else
            part.unavailable.push_back(
                {device.backend,
                 Text(LS_TEXT("Core", "%1 is left out: nothing shows that the scheduler gave it to this job."),
                      device.id)});
    }
    return part;
}

} // namespace lanescope
