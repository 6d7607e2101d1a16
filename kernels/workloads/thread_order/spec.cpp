#include "core/model/workload.h"

namespace lanescope {

WorkloadSpec threadOrderSpec() {
    return {
        .id = "thread-order",
        .title = Text(LS_TEXT("Core", "Thread order")),
        .purpose = Text(LS_TEXT("Core", "Each thread does some work and then takes a ticket from a shared counter. The "
                                        "tickets show the order in which they really ran.")),
        .focus = {Topic::Behaviour, Text(LS_TEXT("Core", "In which order do threads run?"))},
        .sizeMeaning = Text(LS_TEXT("Core", "Threads")),
        .variants = {{"ticket",
                      Text(LS_TEXT("Core", "One atomic increment for each thread.")),
                      {"thread_order/ticket.cl"}}},
        .params = {{.name = "group",
                    .title = Text(LS_TEXT("Core", "Group size")),
                    .purpose = Text(LS_TEXT("Core", "Threads in each group. A group runs on one compute unit.")),
                    .defaults = {integer(64)},
                    .min = 1,
                    .max = 1024},
                   {.name = "work",
                    .title = Text(LS_TEXT("Core", "Work")),
                    .purpose = Text(LS_TEXT("Core", "Multiply-adds that each thread does before it takes its ticket.")),
                    .defaults = {integer(10'000)},
                    .min = 0,
                    .max = 1'000'000},
                   {.name = "launch",
                    .title = Text(LS_TEXT("Core", "Launches")),
                    .purpose = Text(LS_TEXT(
                        "Core", "Numbers a launch, and changes nothing else. Give 1,2,3 to see three side by side.")),
                    .min = 1,
                    .max = 12,
                    .whenUnset = Text(LS_TEXT("Core", "one"))}},
        .quickSizes = {1024},
        .classicSizes = {100},
        .selftestSizes = {1, 2, 63, 257, 1031},
        .maxSize = 1 << 20,
        .recordsOrder = true,
        .labMacros = "CLOCK=0 UNIT=0",
        .work = [](const Point& point) {
            const double n = point.n();
            constexpr double ticketAndPlace = 6 * sizeof(std::uint32_t);
            return Work{.flops = 2 * n * point.realParam("work"),
                        .bytes = n * (2 * point.scalarBytes() + ticketAndPlace)};
        }};
}

} // namespace lanescope
