#include "kernels/framework/studies/study_spec.h"
#include <fmt/format.h>

namespace lanescope {

WorkloadSpec reprojectSpec() {
    WorkloadSpec spec{
        .id = "reproject",
        .title = Text(LS_TEXT("Core", "Reprojection")),
        .purpose = Text(LS_TEXT("Core", "A depth image is warped from one camera to another. Algebra that is done once "
                                        "need not be done for every pixel.")),
        .focus = {Topic::CaseStudies, Text(LS_TEXT("Core", "What is gained by doing the algebra once?")), "via-world",
                  "folded"},
        .variants = {{"via-world",
                      Text(LS_TEXT("Core", "Each pixel goes to the first camera, the world, and the second camera."))},
                     {"folded", Text(LS_TEXT("Core", "The same steps, multiplied into one matrix."))},
                     {"patches",
                      Text(LS_TEXT(
                          "Core",
                          "Approximate: only the centre of each 8 × 8 patch is projected, with its derivatives."))}},
        .precisions = {Scalar::F32}};
    spec.explain = [](const Result& result) -> std::vector<Text> {
        const auto mean = numberIn(result.answer, "mean_difference");
        if (!mean)
            return {};
        return {Text(LS_TEXT("Core", "Pixels off, on average: %1. At worst: %2."), fmt::format("{:.2}", *mean),
                     fmt::format("{:.2}", std::get<Passed>(result.outcome).check.error))};
    };
    return asCaseStudy(std::move(spec), "reproject/warp.cl", [](const Point&) { return 30; });
}

} // namespace lanescope
