#include "kernels/framework/studies/study_spec.h"
#include <fmt/format.h>

namespace lanescope {

WorkloadSpec coarseToFineSpec() {
    WorkloadSpec spec{
        .id = "coarse-to-fine",
        .title = Text(LS_TEXT("Core", "Stereo matching")),
        .purpose = Text(LS_TEXT("Core", "How far has each pixel shifted between two cameras? A small copy of the "
                                        "pictures tells where to look in the large ones.")),
        .focus = {Topic::CaseStudies, Text(LS_TEXT("Core", "What is gained by searching a small picture first?")),
                  "full", "pyramid"},
        .variants =
            {{"full", Text(LS_TEXT("Core", "Every pixel tries every shift."))},
             {"subsampled", Text(LS_TEXT("Core", "Approximate: one pixel in four does."))},
             {"pyramid",
              Text(LS_TEXT(
                  "Core",
                  "Approximate: from 1/32 of the size up, each level tries only the shifts near the last level's."))},
             {"compacted",
              Text(LS_TEXT(
                  "Core",
                  "The pyramid, with the pixels that have many shifts to try gathered into a launch of their own."))}},
        .precisions = {Scalar::U32}};
    spec.explain = [](const Result& result) -> std::vector<Text> {
        if (!result.answer.contains("mean_difference"))
            return {};
        return {Text(LS_TEXT("Core", "%1 of the disparities differ from the full search's by more than 1."),
                     fmt::format("{:.1f}%", 100 * std::get<Passed>(result.outcome).check.error))};
    };
    return asCaseStudy(std::move(spec), "coarse_to_fine/match.cl", [](const Point& point) {
        return 100 * (point.variant == "full" ? point.n() / 16 : point.variant == "subsampled" ? point.n() / 64 : 8);
    });
}

} // namespace lanescope
