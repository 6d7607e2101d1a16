#pragma once

namespace lanescope {

/// Set by `project()` in CMakeLists.txt.
const char* appVersion();

} // namespace lanescope
