#pragma once

#include "core/dialect/syntax.h"

namespace lanescope::dialect {

/// Throws a Problem where one operand changes a variable that another uses, as in `v[j] = ++j`. C++17 gives some of
/// these an order, GLSL gives them another, and OpenCL C none.
void requireOneOrder(const Statement& statement);

} // namespace lanescope::dialect
