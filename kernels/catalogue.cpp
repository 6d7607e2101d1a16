#include "kernels/catalogue.h"

#include "core/model/sizes.h"
#include <algorithm>

namespace lanescope {

// One line for each workload: the function in its folder's spec.cpp.
// clang-format off
#define LS_WORKLOADS(workload) \
    workload(vectorAddSpec) \
    workload(hadamardSpec) \
    workload(matmulSpec) \
    workload(threadOrderSpec) \
    workload(helloSpec) \
    workload(serialSumSpec) \
    workload(reduceSpec) \
    workload(memoryAccessSpec) \
    workload(divergenceSpec) \
    workload(raceSpec) \
    workload(transferSpec) \
    workload(launchSpec) \
    workload(peakSpec) \
    workload(amdahlSpec) \
    workload(pipelineSpec) \
    workload(fftSpec) \
    workload(inverseSpec) \
    workload(determinantSpec) \
    workload(monteCarloPiSpec) \
    workload(primesSpec) \
    workload(reprojectSpec) \
    workload(rasterizeSpec) \
    workload(coarseToFineSpec) \
    workload(componentsSpec) \
    workload(rayMarchSpec) \
    workload(scratchSpec)
// clang-format on

#define LS_DECLARE(spec) WorkloadSpec spec();
LS_WORKLOADS(LS_DECLARE)

Catalogue catalogue() {
#define LS_CALL(spec) spec(),
    static const std::vector<WorkloadSpec> all{LS_WORKLOADS(LS_CALL)};
    return all;
}

std::vector<CeilingProbe> ceilingProbes() {
    const auto at = [](const char* workload, const char* variant, Scalar precision, std::uint64_t size) {
        return Point{workload, variant, {}, size, precision, requireWorkload(catalogue(), workload).defaultParams()};
    };
    return {{Ceiling::Bandwidth, at("vector-add", "tuned", Scalar::F32, 1 << 18), 1 << 27},
            {Ceiling::FlopsF32, at("peak", "tuned", Scalar::F32, 24'576), 1 << 26},
            {Ceiling::FlopsF64, at("peak", "tuned", Scalar::F64, 24'576), 1 << 26},
            {Ceiling::Upload, at("transfer", "upload-pinned", Scalar::U32, 1 << 26), 1 << 26},
            {Ceiling::Download, at("transfer", "download-pinned", Scalar::U32, 1 << 26), 1 << 26},
            {Ceiling::QueuedLaunch, at("launch", "queued", Scalar::U32, 200), 200},
            {Ceiling::WaitedLaunch, at("launch", "waited", Scalar::U32, 50), 50}};
}

std::vector<Sweep> tourSweeps() {
    const auto quickSweep = [](const char* workload, std::vector<std::uint64_t> sizes) {
        return Sweep{.workload = workload,
                     .variants = {"tuned"},
                     .precisions = {Scalar::F32},
                     .params = {{}},
                     .sizes = std::move(sizes),
                     .quick = true};
    };
    return {quickSweep("vector-add", {1'000'000, 20'000'000, 100'000'000}), quickSweep("matmul", sizeRange(256, 8192))};
}

std::string_view kernelText(std::string_view path) {
    const auto found = std::ranges::find(kernelFiles(), path, &KernelFile::path);
    if (found == kernelFiles().end())
        throw Error(Text(LS_TEXT("Core", "There is no kernel file %1."), path));
    return found->text;
}

} // namespace lanescope
