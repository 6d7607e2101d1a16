#pragma once

#include "core/model/plan.h"

namespace lanescope {

/// Every workload, in the order in which they are offered.
Catalogue catalogue();

/// What measures a device's limits.
std::vector<CeilingProbe> ceilingProbes();

/// What the quick tour runs.
std::vector<Sweep> tourSweeps();

/// What a check-up times: the tuned kernels and their peers.
std::vector<Sweep> checkupSweeps();

struct KernelFile {
    std::string_view path; ///< from kernels/, such as "matmul/naive.cl"
    std::string_view text;
};

/// Every .cl file under kernels/, and the lab's exercises and templates, embedded by the build.
std::span<const KernelFile> kernelFiles();

std::string_view kernelText(std::string_view path);

} // namespace lanescope
