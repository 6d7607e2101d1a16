#pragma once

#include "kernels/framework/problem.h"

namespace lanescope::monte_carlo_pi {

/// Philox4x32-10 with the seed as its key and (i low, i high, 0, 0) as its counter gives words w0..w3. Point 2i is
/// (w0, w1) and point 2i + 1 is (w2, w3). A point hits when mul_hi(x, x) + mul_hi(y, y) < 2^32.
enum ArrayIndex : std::size_t { Hits };

std::unique_ptr<Problem> makeProblem(const Point& point);

} // namespace lanescope::monte_carlo_pi
