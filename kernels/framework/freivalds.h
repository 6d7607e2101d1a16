// Freivalds' way of checking an identity between matrices: apply both sides to a random vector. It costs n² and every
// element takes part.

#pragma once

#include "kernels/framework/problem.h"
#include "kernels/framework/wide.h"

namespace lanescope {

/// A sum of products, and the square of the size that it would have on average over the signs of its terms.
struct ProbeEntry {
    dd_real value;
    double squares = 0;
};

using Probe = std::vector<ProbeEntry>;

/// Each entry is at least 1/2 in size, so no column can hide behind a small one.
Probe randomProbe(std::uint64_t count, std::uint64_t seed, const ThreadPool& pool);

/// How an array is to be read as a matrix.
struct MatrixView {
    enum Part { Whole, UnitLower, Upper };

    bool transposed = false;
    Part part = Whole; ///< of the matrix after any transposing
};

Probe times(const Array& matrix, const Probe& vector, const ThreadPool& pool, MatrixView view = {});

struct Residual {
    double error = 0; ///< relative to the expected entry's size; NaN prevails
    std::uint64_t row = 0;
};

Residual compareProbes(const Probe& actual, const Probe& expected);

} // namespace lanescope
