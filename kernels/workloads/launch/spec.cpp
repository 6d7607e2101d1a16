#include "core/model/units.h"
#include "core/model/workload.h"

namespace lanescope {

WorkloadSpec launchSpec() {
    return {.id = "launch",
            .title = Text(LS_TEXT("Core", "Launch cost")),
            .purpose = Text(LS_TEXT("Core", "Kernels that do next to nothing. What is left is the cost of starting "
                                            "one, which small jobs cannot escape.")),
            .focus = {Topic::Behaviour, Text(LS_TEXT("Core", "What does it cost to start a kernel and wait for it?")),
                      "waited", "queued"},
            .sizeMeaning = Text(LS_TEXT("Core", "Launches")),
            .variants = {{"waited",
                          Text(LS_TEXT("Core", "The host waits for each before it starts the next.")),
                          {"launch/empty.cl"}},
                         {"queued",
                          Text(LS_TEXT("Core", "All are queued, and the host waits once.")),
                          {"launch/empty.cl"}}},
            .precisions = {Scalar::U32},
            .quickSizes = {1, 10, 100, 1000, 10'000},
            .selftestSizes = {1, 2, 63},
            .maxSize = 1'000'000, // drivers hold every queued command in memory
            .work = [](const Point&) { return Work{}; },
            .boundByDesign = [](const Point&) { return Verdict::LaunchBound; },
            .effort = [](const Point& point) { return 1e4 * point.n(); },
            .explain = [](const Result& result) -> std::vector<Text> {
                if (result.timing() == nullptr)
                    return {};
                return {Text(LS_TEXT("Core", "Each launch costs %1."),
                             formatSeconds(result.timing()->kernel.median / result.point.n()))};
            }};
}

} // namespace lanescope
