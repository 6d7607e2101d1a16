#pragma once

// Where the vendors' libraries and programs are, beyond the system's own search paths.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace lanescope {

/// Folders with a bin and a lib or lib64, best first: `CUDA_HOME`, `CUDA_PATH`, /usr/local/cuda, its numbered
/// neighbours from the newest down, /opt/cuda, and `tools` beside our programs. `root` is for tests.
std::vector<std::filesystem::path> toolkitFolders(const std::filesystem::path& root = "/");

/// On the PATH, or else in a toolkit.
std::optional<std::filesystem::path> findProgram(const std::string& name);

/// Those of the `preferred` toolkit, or else of the first that has any, or else the system's.
std::filesystem::path cudaHeaderFolder(const std::filesystem::path& preferred);

} // namespace lanescope
