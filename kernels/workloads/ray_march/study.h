#pragma once

#include "kernels/framework/studies/recipe.h"

namespace lanescope::rays {

/// `voxels` has a bit for each, x fastest and then z. A hit is 4 times the voxel's index, plus the axis along which the
/// ray entered it; or 3 alone, for a ray that leaves the grid. `work` counts steps.
enum ArrayIndex : std::size_t { Voxels, Hits, Work };

// As in march.cl.
constexpr std::uint32_t gridSide = 128;
constexpr std::uint32_t gridHeight = 64;
constexpr std::uint32_t stepsPerWave = 16;

std::unique_ptr<Problem> makeProblem(const Point& point);
Recipe makeRecipe(const Problem& problem, bool atomics64);
inline constexpr Study study{makeProblem, makeRecipe};

} // namespace lanescope::rays
