#pragma once

// What people see on stdout.

#include "core/analysis/comparison.h"
#include "core/analysis/speedup.h"
#include "core/model/machine_code.h"
#include "core/run/planning.h"

namespace lanescope {

std::string devicesReport(const Inventory& inventory);
std::string workloadsReport(Catalogue catalogue);
std::string reportOf(const Run& run, const Baseline& baseline);

std::string compilationReport(std::span<const CompiledKernel> kernels, const DeviceInfo& target);
std::string comparisonReport(const Comparison& comparison);

} // namespace lanescope
