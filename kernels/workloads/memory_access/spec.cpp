#include "core/model/sizes.h"
#include "core/model/workload.h"

namespace lanescope {

WorkloadSpec memoryAccessSpec() {
    const std::vector<std::string> kernels{"memory_access/gather.cl"};
    return {
        .id = "memory-access",
        .title = Text(LS_TEXT("Core", "Memory access")),
        .purpose = Text(LS_TEXT("Core", "One kernel copies an array in three orders. Memory comes in whole lines, so "
                                        "scattered reads waste most of it, once a cache no longer hides that.")),
        .focus = {Topic::Behaviour, Text(LS_TEXT("Core", "What does it cost to read memory out of order?")), "strided",
                  "coalesced"},
        .sizeMeaning = Text(LS_TEXT("Core", "Elements")),
        .variants = {{"coalesced", Text(LS_TEXT("Core", "Neighbouring threads read neighbouring elements.")), kernels},
                     {"strided", Text(LS_TEXT("Core", "Neighbouring threads read elements a stride apart.")), kernels},
                     {"random", Text(LS_TEXT("Core", "Each thread reads from anywhere.")), kernels}},
        .params = {{.name = "stride",
                    .title = Text(LS_TEXT("Core", "Stride")),
                    .purpose =
                        Text(LS_TEXT("Core", "The distance in elements between the reads of the strided variant.")),
                    .defaults = {integer(32)},
                    .min = 1,
                    .max = 1 << 20},
                   {.name = "group",
                    .title = Text(LS_TEXT("Core", "Group size")),
                    .purpose = Text(LS_TEXT("Core", "Threads in each group. The CPU has no groups.")),
                    .defaults = {integer(128)},
                    .min = 1,
                    .max = 1024}},
        .quickSizes = sizeRange(10'000, 500'000'000),
        .selftestSizes = {1, 2, 63, 257, 10'007},
        .maxSize = std::uint64_t{1} << 31,
        .work = [](const Point& point) {
            return Work{.bytes = point.n() * (2 * point.scalarBytes() + sizeof(std::uint32_t))};
        }};
}

} // namespace lanescope
