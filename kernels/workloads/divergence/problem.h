#pragma once

#include "kernels/framework/problem.h"

namespace lanescope::divergence {

/// By its kind, an element moves by 1, -1, 2 or -2 in each step. The exact answer shows that every step was taken.
enum ArrayIndex : std::size_t { Kinds, Start, End };

std::unique_ptr<Problem> makeProblem(const Point& point);

} // namespace lanescope::divergence
