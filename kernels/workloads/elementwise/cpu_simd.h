#pragma once

#include "kernels/workloads/elementwise/problem.h"

namespace lanescope::elementwise {

/// How the arrays are gone through.
struct Walk {
    bool streaming;         ///< writes c past the caches, which spares reading it first: a quarter of the traffic
    bool inHalves;          ///< the two halves go side by side, which keeps more of some cores' prefetchers busy
    std::size_t linesAhead; ///< at which a and b are fetched while streaming; 0 leaves that to the processor
};

/// With the widest vectors that this processor has. The arrays must be aligned for them.
void combine(Operation operation, Walk walk, const float* a, const float* b, float* c, std::size_t n);
void combine(Operation operation, Walk walk, const double* a, const double* b, double* c, std::size_t n);

} // namespace lanescope::elementwise
