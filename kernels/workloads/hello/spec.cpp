#include "core/model/workload.h"

namespace lanescope {

WorkloadSpec helloSpec() {
    return {.id = "hello",
            .title = Text(LS_TEXT("Core", "Hello from the GPU")),
            .purpose = Text(LS_TEXT("Core", "Each thread adds two numbers and prints the sum. The lines come in the "
                                            "order in which the threads got there.")),
            .focus = {Topic::Behaviour, Text(LS_TEXT("Core", "In which order do threads print?"))},
            .sizeMeaning = Text(LS_TEXT("Core", "Threads")),
            .variants =
                {{"printf",
                  Text(LS_TEXT(
                      "Core",
                      "printf inside a kernel. Vulkan has none, so there the lines pass through a buffer of ours.")),
                  {"hello/hello.cl"}}},
            .precisions = {Scalar::U32},
            .quickSizes = {1},
            .selftestSizes = {1, 2, 63, 257},
            .maxSize = 2048, // whose lines fit in every driver's buffer
            .work = [](const Point&) { return Work{}; }};
}

} // namespace lanescope
