#include "kernels/workloads/reproject/study.h"

namespace lanescope::reproject {

Recipe makeRecipe(const Problem& problem, bool /*atomics64*/) {
    const std::string entry = problem.point().variant == "via-world" ? "via_world" : problem.point().variant;
    const std::uint32_t side = narrow32(problem.point().size);
    const std::uint32_t threads = entry == "patches" ? narrow32(divideUp(side, patchSide)) : side;
    Recipe recipe{.file = "reproject/warp.cl", .entries = {entry}};
    recipe.run = [=](Stage& stage) {
        stage.launch(entry, threads, threads, {inArray(Cameras), inArray(Nearness), inArray(U), inArray(V), side});
    };
    return recipe;
}

} // namespace lanescope::reproject
