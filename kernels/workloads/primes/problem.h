#pragma once

#include "kernels/framework/problem.h"
#include <cmath>

namespace lanescope::primes {

/// Of the primes p with range.first < p ≤ range.end(). A part's range starts at an even number.
enum ArrayIndex : std::size_t { Count };

std::unique_ptr<Problem> makeProblem(const Point& point);

/// Rounded down. A double's square root is close enough for that up to 2^52.
inline std::uint64_t squareRootOf(std::uint64_t n) {
    return static_cast<std::uint64_t>(std::sqrt(static_cast<double>(n)));
}

} // namespace lanescope::primes
