#pragma once

#include "core/model/user_kernel.h"
#include <filesystem>

namespace lanescope {

/// From UTF-8, UTF-16 or Latin-1, with any line ends. Throws a UsageError for a file that is too long or has no known
/// extension.
UserKernel readKernel(const std::filesystem::path& path);

} // namespace lanescope
