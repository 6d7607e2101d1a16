#pragma once

#include "kernels/framework/problem.h"

namespace lanescope::reduce {

enum ArrayIndex : std::size_t { Values, Sum };

/// Reals are drawn from [0, 1), as multiples of 2^-24 in f32 and of 2^-48 in f64.
std::unique_ptr<Problem> makeProblem(const Point& point);

} // namespace lanescope::reduce
