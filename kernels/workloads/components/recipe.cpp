#include "kernels/workloads/components/study.h"
#include <algorithm>

namespace lanescope::components {
namespace {

constexpr Place parents = inScratch(0);
constexpr Place links = inScratch(1);

/// Turns each pixel's links, in place, into its parent. Earlier pixels have theirs already.
void uniteOnHost(std::span<std::uint32_t> pixels, std::uint32_t side) {
    const auto rootOf = [&](std::uint32_t i) {
        while (pixels[i] != i)
            i = pixels[i] = pixels[pixels[i]];
        return i;
    };
    for (std::uint32_t i = 0; i < pixels.size(); ++i) {
        if (pixels[i] > 3 || ((pixels[i] & 1) != 0 && i % side == 0) || ((pixels[i] & 2) != 0 && i < side))
            throw Refusal(Status::Wrong,
                          Text(LS_TEXT("Core", "The device gave pixel %1 links that it cannot have."), i));
        const std::uint32_t left = (pixels[i] & 1) != 0 ? rootOf(i - 1) : i;
        const std::uint32_t above = (pixels[i] & 2) != 0 ? rootOf(i - side) : i;
        pixels[i] = pixels[left] = pixels[above] = std::min(left, above);
    }
}

} // namespace

Recipe makeRecipe(const Problem& problem, bool /*atomics64*/) {
    // One thread must end before a watchdog or a cap on its loops ends it.
    constexpr std::uint32_t pixelsPerLaunch = 256;
    const std::string& variant = problem.point().variant;
    const std::uint32_t side = narrow32(problem.point().size);
    Recipe recipe{.file = "components/label.cl",
                  .entries = {"flatten", variant == "serial" ? "label_serially" : "test_links"},
                  .usesHost = variant == "hybrid"};
    recipe.scratchWords = {side * side, variant == "serial" ? 1 : side * side};
    if (variant == "threads")
        recipe.entries.emplace_back("join_links");
    recipe.run = [=, onHost = std::vector<std::uint32_t>()](Stage& stage) mutable {
        if (variant == "serial") {
            for (std::uint32_t begin = 0; begin < side * side; begin += pixelsPerLaunch)
                stage.launch("label_serially", 1, 1,
                             {inArray(Colours), parents, inArray(Work), begin,
                              std::min(begin + pixelsPerLaunch, side * side), side});
        } else {
            stage.launch("test_links", side, side, {inArray(Colours), links, parents, inArray(Work)});
        }
        if (variant == "threads")
            stage.launch("join_links", side, side, {links, parents, inArray(Work)});
        if (variant == "hybrid") {
            onHost.resize(side * side);
            stage.download(onHost, links);
            uniteOnHost(onHost, side);
            stage.upload(parents, onHost);
        }
        const std::uint32_t threads = variant == "serial" ? 1 : side;
        for (std::uint32_t begin = 0; begin < side * side; begin += threads == 1 ? 8 * pixelsPerLaunch : side * side)
            stage.launch("flatten", threads, threads,
                         {parents, inArray(Labels), inArray(Work), begin,
                          threads == 1 ? std::min(8 * pixelsPerLaunch, side * side - begin) : 1});
    };
    return recipe;
}

} // namespace lanescope::components
