#pragma once

// What a user would type to mend this system.

#include "core/platform/graphics_cards.h"
#include <string_view>

namespace lanescope {

/// Of packages that are separated by spaces.
std::string commandToInstall(std::string_view packages);
std::string commandToInstallKernelDriver(GraphicsCard::Maker maker);
/// For a user who may not open a GPU's device files.
std::string commandToAllowGpus();

} // namespace lanescope
