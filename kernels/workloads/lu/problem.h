#pragma once

#include "kernels/framework/problem.h"

namespace lanescope::lu {

/// Factors holds L below the diagonal and U on and above it. Row i was exchanged with row Pivots[i] - 1. Diagonal is
/// U's. Only `inverse` has the last, which for a singular matrix is all zeros.
enum ArrayIndex : std::size_t { A, Factors, Pivots, Diagonal, Inverse };

/// What a variant's arrays mean.
struct Convention {
    /// A column-major library sees the transpose of a, and its factors are those of that.
    bool transposed = false;
    /// Rounding leaves an inverse good on one side only: the right for solving, the left for LAPACK's getri.
    bool leftInverse = false;
};

inline bool inverts(const Point& point) {
    return point.workload == "inverse";
}

std::unique_ptr<Problem> makeProblem(const Point& point, Convention convention = {});

/// The reciprocal of the condition number in the 1-norm, by Hager's estimate of the inverse's norm from the factors.
double estimateRcond(const Problem& problem, Convention convention);

} // namespace lanescope::lu
