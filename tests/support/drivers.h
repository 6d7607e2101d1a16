#pragma once

#include "core/backends/driver.h"

namespace lanescope {

Driver openclDriver();
Driver vulkanDriver();
Driver cudaDriver();

} // namespace lanescope
