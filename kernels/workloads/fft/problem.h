#pragma once

#include "kernels/framework/problem.h"

namespace lanescope::fft {

enum ArrayIndex : std::size_t { X, Y };

std::unique_ptr<Problem> makeProblem(const Point& point);

} // namespace lanescope::fft
