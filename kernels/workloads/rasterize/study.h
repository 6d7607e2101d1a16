#pragma once

#include "kernels/framework/studies/recipe.h"

namespace lanescope::rasterize {

/// A triangle is three corners of three integers. A view is the 3 × 4 matrix that takes a corner, in units of 2^-14, to
/// quarter pixels and a depth. `ids` holds the first camera's triangles, counted from 1, and `image` their colours.
/// `areas` counts each triangle's pixels in all cameras, and `cameras` has a bit for each one that sees it.
/// A part of a split has some rows of every camera's picture.
enum ArrayIndex : std::size_t { Triangles, Colours, Views, Ids, Image, Areas, Cameras, Work };

constexpr std::uint32_t wordsPerTriangle = 9;
constexpr std::uint32_t wordsPerView = 12;

/// The scene is a grid of so many squares each way, each of two triangles.
constexpr std::uint32_t squaresFor(std::uint64_t side) {
    return static_cast<std::uint32_t>((side + 3) / 4);
}
constexpr std::uint32_t trianglesFor(std::uint64_t side) {
    return 2 * squaresFor(side) * squaresFor(side);
}

std::unique_ptr<Problem> makeProblem(const Point& point);
Recipe makeRecipe(const Problem& problem, bool atomics64);
inline constexpr Study study{makeProblem, makeRecipe};

} // namespace lanescope::rasterize
