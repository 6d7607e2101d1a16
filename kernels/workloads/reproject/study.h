#pragma once

#include "kernels/framework/studies/recipe.h"

namespace lanescope::reproject {

/// `nearness` is 1 / depth, as stereo gives it. (u, v) is where each pixel lands in the second camera's picture.
/// `cameras` is three 3 × 4 matrices, from the first camera to the world, from there to the second, and all of it
/// folded; then the focal length and the principal point.
enum ArrayIndex : std::size_t { Cameras, Nearness, U, V };

constexpr std::uint32_t patchSide = 8;

std::unique_ptr<Problem> makeProblem(const Point& point);
Recipe makeRecipe(const Problem& problem, bool atomics64);
inline constexpr Study study{makeProblem, makeRecipe};

} // namespace lanescope::reproject
