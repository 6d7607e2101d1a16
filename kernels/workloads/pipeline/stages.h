#pragma once

#include "core/model/point.h"

namespace lanescope::pipeline {

enum class Stage { Read, Cpu, Upload, Kernel, Download };
constexpr auto enumNames(Stage) {
    return names("read", "cpu", "upload", "kernel", "download");
}

/// Where an answer has the stage's share of the time that all stages worked.
inline std::string shareKey(Stage stage) {
    return "share_" + std::string(nameOf(stage));
}

/// Multiply-adds for each element, on the CPU and in the kernel together.
constexpr std::uint32_t allSteps = 32;

} // namespace lanescope::pipeline
