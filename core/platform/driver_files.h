#pragma once

// The files by which the OpenCL and Vulkan loaders find their drivers.
#include "core/model/device_info.h"
#include "core/platform/temporary_file.h"

namespace lanescope {

/// Where the backend's loader would look, in its order. Empty for a backend that has no such files.
std::vector<std::string> driverFilesOf(Backend backend);

/// Hides every other driver from this process. It must last until the loader has first been called.
class DriverSelection {
public:
    DriverSelection(Backend backend, const std::vector<std::string>& files);

private:
    TemporaryFolder m_vendors;
};

/// PoCL offers no device unless it can write its kernel cache, so a user without a home gets one for this process.
void provideKernelCache();

} // namespace lanescope
