#include "kernels/workloads/coarse_to_fine/study.h"

namespace lanescope::stereo {
namespace {

constexpr std::uint32_t coarsest = 5;
constexpr std::size_t arraysPerLevel = 4;
constexpr Place deferred = inScratch(coarsest * arraysPerLevel);

constexpr Place count = inScratch(deferred.index + 1);

Place placeOf(ArrayIndex which, std::uint32_t level) {
    return level == 0 ? inArray(which) : inScratch((level - 1) * arraysPerLevel + which);
}

std::uint32_t shrunkTo(std::uint32_t level, std::uint32_t side) {
    return ((side - 1) >> level) + 1;
}

void runPyramid(Stage& stage, std::uint32_t side, bool compacts) {
    constexpr std::uint32_t mostAtOnce = 5;
    for (std::uint32_t level = 1; level <= coarsest; ++level)
        for (const ArrayIndex which : {Left, Right})
            stage.launch("halve", shrunkTo(level, side), shrunkTo(level, side),
                         {placeOf(which, level - 1), placeOf(which, level), shrunkTo(level - 1, side)});
    for (std::uint32_t level = coarsest + 1; level-- > 0;) {
        const std::uint32_t width = shrunkTo(level, side);
        const std::uint32_t disparities = narrow32(divideUp(disparitiesFor(side) - 1, 1U << level) + 1);
        const auto [left, right, disparity, work] =
            std::tuple(placeOf(Left, level), placeOf(Right, level), placeOf(Disparity, level), placeOf(Work, level));
        if (level == coarsest) {
            stage.launch("full", width, width, {left, right, disparity, work, disparities});
            continue;
        }
        const Place coarse = placeOf(Disparity, level + 1);

        stage.fill(count, 0);
        stage.launch(
            "refine", width, width,
            {left, right, coarse, disparity, work, deferred, count, disparities, compacts ? mostAtOnce : disparities});
        // A thread for every pixel, since only the device knows the count. The spare ones leave in whole groups.
        if (compacts)
            stage.launch("refine_deferred", width, width,
                         {left, right, coarse, disparity, deferred, count, disparities});
    }
}

} // namespace

Recipe makeRecipe(const Problem& problem, bool /*atomics64*/) {
    const std::string& variant = problem.point().variant;
    const std::uint32_t side = narrow32(problem.point().size);
    Recipe recipe{.file = "coarse_to_fine/match.cl", .entries = {variant}, .loops = 64 * disparitiesFor(side)};
    if (variant == "full" || variant == "subsampled") {
        const std::uint32_t threads = shrunkTo(variant == "full" ? 0 : 1, side);
        recipe.run = [=](Stage& stage) {
            if (variant == "full")
                stage.launch(variant, threads, threads,
                             {inArray(Left), inArray(Right), inArray(Disparity), inArray(Work), disparitiesFor(side)});
            else
                stage.launch(
                    variant, threads, threads,
                    {inArray(Left), inArray(Right), inArray(Disparity), inArray(Work), disparitiesFor(side), side});
        };
        return recipe;
    }
    const bool compacts = variant == "compacted";
    recipe.entries = {"halve", "full", "refine"};
    if (compacts)
        recipe.entries.emplace_back("refine_deferred");
    for (std::uint32_t level = 1; level <= coarsest; ++level)
        recipe.scratchWords.insert(recipe.scratchWords.end(), arraysPerLevel,
                                   shrunkTo(level, side) * shrunkTo(level, side));
    recipe.scratchWords.insert(recipe.scratchWords.end(), {compacts ? side * side : 1, 1});
    recipe.run = [=](Stage& stage) { runPyramid(stage, side, compacts); };
    return recipe;
}

} // namespace lanescope::stereo
