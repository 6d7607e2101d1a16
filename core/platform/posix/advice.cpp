#include "core/platform/advice.h"
#include <array>

namespace lanescope {

std::string commandToInstall(std::string_view packages) {
    return "sudo apt install " + std::string(packages);
}

std::string commandToInstallKernelDriver(GraphicsCard::Maker maker) {
    return commandToInstall(std::array{"nvidia-driver", "firmware-amd-graphics", "firmware-misc-nonfree"}[maker]);
}

std::string commandToAllowGpus() {
    return "sudo usermod -aG render \"$USER\"";
}

} // namespace lanescope
