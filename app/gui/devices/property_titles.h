#pragma once

#include <QString>

namespace lanescope {

/// For a key of DeviceInfo::properties. One that this version does not know stays as it is.
QString propertyTitle(std::string_view key);

} // namespace lanescope
