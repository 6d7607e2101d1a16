#pragma once

#include "kernels/framework/studies/recipe.h"

namespace lanescope::components {

/// A pixel's label is the index of its component's first pixel. `work` counts the parents that were followed.
enum ArrayIndex : std::size_t { Colours, Labels, Work };

std::unique_ptr<Problem> makeProblem(const Point& point);
Recipe makeRecipe(const Problem& problem, bool atomics64);
inline constexpr Study study{makeProblem, makeRecipe};

} // namespace lanescope::components
