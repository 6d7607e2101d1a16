#pragma once

#include "kernels/framework/problem.h"

namespace lanescope::race {

enum ArrayIndex : std::size_t { Counter };

std::unique_ptr<Problem> makeProblem(const Point& point);

} // namespace lanescope::race
