#pragma once

#include "core/model/result.h"
#include "core/model/workload.h"

namespace lanescope {

/// Fills in what the case studies have in common. `steps` is about how many instructions a variant spends on a pixel.
inline WorkloadSpec asCaseStudy(WorkloadSpec spec, const std::string& kernels,
                                const std::function<double(const Point&)>& steps) {
    for (VariantSpec& variant : spec.variants)
        variant.kernels = {kernels};
    spec.sizeMeaning = Text(LS_TEXT("Core", "Side of the picture"));
    spec.quickSizes = {128, 256, 512, 1024, 2048};
    spec.selftestSizes = {1, 2, 37, 101};
    spec.maxSize = 4096;
    spec.sizeDimensions = 2;
    spec.drawsPicture = true;
    spec.work = [](const Point&) { return Work{}; };
    spec.effort = [steps](const Point& point) { return point.n() * point.n() * steps(point); };
    return spec;
}

} // namespace lanescope
