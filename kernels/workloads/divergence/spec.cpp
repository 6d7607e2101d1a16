#include "core/model/sizes.h"
#include "core/model/workload.h"

namespace lanescope {

WorkloadSpec divergenceSpec() {
    const std::vector<std::string> kernels{"divergence/branches.cl"};
    return {
        .id = "divergence",
        .title = Text(LS_TEXT("Core", "Branch divergence")),
        .purpose = Text(LS_TEXT("Core", "Each thread takes one of four equally long branches. A subgroup has one "
                                        "program counter, so it pays for every branch that any of its lanes takes.")),
        .focus = {Topic::Behaviour,
                  Text(LS_TEXT("Core", "What does it cost when neighbouring threads take different branches?")),
                  "divergent", "uniform"},
        .sizeMeaning = Text(LS_TEXT("Core", "Threads")),
        .variants = {{"uniform", Text(LS_TEXT("Core", "Runs of 256 threads take the same branch.")), kernels},
                     {"divergent", Text(LS_TEXT("Core", "Neighbouring threads take different branches.")), kernels},
                     {"regrouped",
                      Text(LS_TEXT("Core", "The divergent input, but each group first sorts its elements by branch.")),
                      kernels}},
        .params = {{.name = "work",
                    .title = Text(LS_TEXT("Core", "Work")),
                    .purpose = Text(LS_TEXT("Core", "Steps in each branch.")),
                    .defaults = {integer(256)},
                    .max = 10'000}},
        .quickSizes = sizeRange(1000, 200'000'000),
        .selftestSizes = {1, 2, 63, 1031},
        .work = [](const Point& point) {
            return Work{.flops = 2 * point.n() * point.realParam("work"),
                        .bytes = point.n() * (2 * point.scalarBytes() + sizeof(std::uint32_t))};
        }};
}

} // namespace lanescope
