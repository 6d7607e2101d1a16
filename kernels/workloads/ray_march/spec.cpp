#include "kernels/framework/studies/study_spec.h"

namespace lanescope {

WorkloadSpec rayMarchSpec() {
    WorkloadSpec spec{
        .id = "ray-march",
        .title = Text(LS_TEXT("Core", "Ray marching")),
        .purpose = Text(LS_TEXT("Core", "A ray for each pixel steps through a grid of voxels until it hits one. Some "
                                        "end at once, and some cross the whole grid.")),
        .focus = {Topic::CaseStudies, Text(LS_TEXT("Core", "Does it pay to pack the rays that are still going?")),
                  "per-ray", "wavefront"},
        .variants =
            {{"per-ray", Text(LS_TEXT("Core", "One thread follows each ray to its end."))},
             {"wavefront",
              Text(LS_TEXT(
                  "Core",
                  "Each launch takes 16 steps of the rays that are still going, and packs them for the next."))}},
        .precisions = {Scalar::U32}};
    return asCaseStudy(std::move(spec), "ray_march/march.cl", [](const Point&) { return 2000; });
}

} // namespace lanescope
