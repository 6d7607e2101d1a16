#pragma once

#include "kernels/framework/problem.h"

namespace lanescope::memory_access {

enum ArrayIndex : std::size_t { Values, Indices, Gathered };

std::unique_ptr<Problem> makeProblem(const Point& point);

} // namespace lanescope::memory_access
