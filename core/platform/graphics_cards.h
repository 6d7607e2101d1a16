#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lanescope {

/// A GPU on the PCI bus, whether or not any API can use it.
struct GraphicsCard {
    enum Maker { Nvidia, Amd, Intel };

    Maker maker = Nvidia;
    std::string pciAddress;
    std::string kernelDriver; ///< empty if none is bound to it
    std::string deniedNode;   ///< a device file of its own that this user may not open
};

/// Those of the three makers, which leaves out a server's or a virtual machine's plain display. `root` is where /sys
/// and /dev are, so that tests can supply their own.
std::vector<GraphicsCard> graphicsCards(const std::filesystem::path& root = "/");

} // namespace lanescope
