#pragma once

#include "kernels/framework/problem.h"

namespace lanescope::elementwise {

enum ArrayIndex : std::size_t { A, B, C };
enum class Operation { Add, Multiply };

Operation operationOf(const Point& point);
std::unique_ptr<Problem> makeProblem(const Point& point);

} // namespace lanescope::elementwise
