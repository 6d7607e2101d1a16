#pragma once

#include <filesystem>
#include <stop_token>

namespace lanescope {

constexpr const char* bundleName = "lanescope-headless.tar.gz";

/// Writes the headless bundle of this installation, or copies the one that `LANESCOPE_BUNDLE` names.
void writeBundle(const std::filesystem::path& archive, const std::stop_token& stop = {});

} // namespace lanescope
