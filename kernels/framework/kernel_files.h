#pragma once

#include <span>
#include <string_view>

namespace lanescope {

struct KernelFile {
    std::string_view path; ///< from kernels/workloads/, such as "matmul/naive.cl"
    std::string_view text;
};

/// Every workload's .cl files, and the lab's exercises and templates, embedded by the build.
std::span<const KernelFile> kernelFiles();

std::string_view kernelText(std::string_view path);

} // namespace lanescope
