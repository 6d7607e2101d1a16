#pragma once

#include "core/model/device_info.h"

namespace lanescope {

// A file in the cache folder for one topic, device and driver. What is missing reads as empty, and so does
// what is not JSON, which is set aside.
std::string readDeviceCache(const DeviceInfo& device, std::string_view topic);
/// Returns whether it could be written.
bool writeDeviceCache(const DeviceInfo& device, std::string_view topic, std::string_view contents);

} // namespace lanescope
