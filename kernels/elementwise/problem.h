#pragma once

#include "kernels/common/problem.h"

namespace lanescope::elementwise {

enum ArrayIndex : std::size_t { A, B, C };
enum class Operation { Add, Multiply };

Operation operationOf(const Point& point);
std::unique_ptr<Problem> makeProblem(const Point& point);

/// Whether the arrays are too large for the caches, so that c is better written straight to memory.
bool outgrowsCache(const Point& point, const DeviceInfo& device);

} // namespace lanescope::elementwise
