#pragma once

#include "kernels/framework/problem.h"

namespace lanescope::matmul {

enum ArrayIndex : std::size_t { A, B, C };

bool usesTf32(const Point& point);

std::unique_ptr<Problem> makeProblem(const Point& point);

} // namespace lanescope::matmul
