#include "kernels/catalogue.h"

#include "core/model/sizes.h"

// One line for each workload: the function in its folder's spec.cpp.
#define LS_WORKLOADS(workload)                                                                                         \
    workload(vectorAddSpec) workload(hadamardSpec) workload(matmulSpec) workload(threadOrderSpec)

namespace lanescope {

#define LS_DECLARE(spec) WorkloadSpec spec();
LS_WORKLOADS(LS_DECLARE)

Catalogue catalogue() {
#define LS_CALL(spec) spec(),
    static const std::vector<WorkloadSpec> all{LS_WORKLOADS(LS_CALL)};
    return all;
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

} // namespace lanescope
