#include "core/model/workload.h"

namespace lanescope {

WorkloadSpec scratchSpec() {
    return {
        .id = "scratch",
        .title = Text(LS_TEXT("Core", "Scratch")),
        .purpose = Text(LS_TEXT(
            "Core", "Runs a kernel of yours once, whatever its parameters, and shows what it left in its buffers.")),
        .focus = {Topic::Arithmetic, Text(LS_TEXT("Core", "What does your kernel leave in its buffers?"))},
        .sizeMeaning = Text(LS_TEXT("Core", "Elements, or the side of a square")),
        .variants = {{customVariant, Text(LS_TEXT("Core", "Your own kernel.")), {}, kernelBackends()}},
        .precisions = {Scalar::F32},
        .quickSizes = {256},
        .checkSize = 20,
        .maxSize = 1 << 20,
        .isUnchecked = true,
        .work = [](const Point&) { return Work{}; }};
}

} // namespace lanescope
