#pragma once

#include "core/model/user_kernel.h"

namespace lanescope {

struct StartingPoint {
    UserKernel kernel;
    std::string workload; ///< its own if it fits that signature, and else scratch
    std::vector<std::string> settings;
};

/// A vector add to begin with.
StartingPoint newKernel(Language language);

/// One of the workloads' .cl files, after the macros that the host would have given it.
StartingPoint builtInKernel(const std::string& path);

} // namespace lanescope
