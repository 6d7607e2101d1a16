#include "kernels/workloads/ray_march/study.h"

namespace lanescope::rays {

Recipe makeRecipe(const Problem& problem, bool /*atomics64*/) {
    constexpr std::uint32_t waves = (2 * gridSide + gridHeight) / stepsPerWave;
    const std::uint32_t side = narrow32(problem.point().size);
    Recipe recipe{.file = "ray_march/march.cl", .entries = {"per_ray"}};
    recipe.run = [=](Stage& stage) {
        stage.launch("per_ray", side, side, {inArray(Voxels), inArray(Hits), inArray(Work)});
    };
    if (problem.point().variant == "per-ray")
        return recipe;

    recipe.entries = {"wavefront"};
    recipe.scratchWords = {side * side, side * side, waves + 1};
    recipe.run = [=](Stage& stage) {
        stage.fill(inScratch(2), 0);
        for (std::uint32_t wave = 0; wave < waves; ++wave)
            stage.launch("wavefront", side, side,
                         {inArray(Voxels), inArray(Hits), inArray(Work), inScratch(wave % 2), inScratch(1 - wave % 2),
                          inScratch(2), wave});
    };
    return recipe;
}

} // namespace lanescope::rays
