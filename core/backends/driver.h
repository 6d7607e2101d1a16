#pragma once

#include "core/device/device.h"
#include "core/device/thread_pool.h"

namespace lanescope {

struct OpenedDevice {
    DeviceInfo info;
    std::unique_ptr<Device> device; ///< null for the CPU, whose variants need only the pool

    static OpenedDevice of(std::unique_ptr<Device> device) { return {device->info(), std::move(device)}; }
};

/// The way into a backend. The backend NAME defines `Driver NAMEDriver()`, and a worker links exactly one.
struct Driver {
    Backend backend;

    /// Never empty: with no device it throws an Error that says why, and what to install.
    std::vector<DeviceInfo> (*list)();

    /// `index` is a position in the list. The CPU tells the pool how to pin its threads.
    OpenedDevice (*open)(std::size_t index, ThreadPool& pool);
    /// Throws what building the kernel would. Returns its assembly, where that is text.
    std::string (*compile)(const KernelSource& source) = nullptr;
    /// `family` is one of the target's. Throws an `unsupported` Refusal that names the package of a missing compiler.
    std::unique_ptr<Device> (*imitate)(const GpuTarget& target, const std::string& family) = nullptr;
    /// Called once, before any of the above.
    void (*setUp)() = nullptr;
};

} // namespace lanescope
