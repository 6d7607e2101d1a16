#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lanescope::vulkan {

/// Compiles a GLSL compute shader for Vulkan 1.1. Throws an Error with glslang's messages.
std::vector<std::uint32_t> compileGlsl(const std::string& code, const std::string& file);

} // namespace lanescope::vulkan
