#pragma once

#include "kernels/framework/studies/recipe.h"

namespace lanescope::stereo {

/// The pixel at x in the left picture is at x - disparity in the right one. `work` counts the disparities tried.
enum ArrayIndex : std::size_t { Left, Right, Disparity, Work };

constexpr std::uint32_t disparitiesFor(std::uint64_t side) {
    return static_cast<std::uint32_t>(side / 16 + 2);
}

std::unique_ptr<Problem> makeProblem(const Point& point);
Recipe makeRecipe(const Problem& problem, bool atomics64);
inline constexpr Study study{makeProblem, makeRecipe};

} // namespace lanescope::stereo
