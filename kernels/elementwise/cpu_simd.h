#pragma once

#include "kernels/elementwise/problem.h"

namespace lanescope::elementwise {

/// With the widest vectors that this processor has. The arrays must be aligned for them. `streaming` writes c past the
/// caches, which spares reading each line of it first: a quarter of the traffic.
void combine(Operation operation, bool streaming, const float* a, const float* b, float* c, std::size_t n);
void combine(Operation operation, bool streaming, const double* a, const double* b, double* c, std::size_t n);

} // namespace lanescope::elementwise
