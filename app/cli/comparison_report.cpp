#include "app/cli/reports.h"
#include "core/model/sizes.h"
#include "core/model/table.h"
#include "core/model/units.h"
#include <fmt/format.h>

namespace lanescope {

std::string comparisonReport(const Comparison& comparison) {
    Table table({"workload", "variant", "device", ">size", ">A", ">B", ">B's speed", "B is"});
    for (const Comparison::Pair& pair : comparison.pairs) {
        const Point& point = pair.a->point;
        table.addRow({point.workload,
                      fmt::format("{} {} {}", point.variant, nameOf(point.precision), toString(point.params, " ")),
                      point.device + (point.device == pair.b->point.device ? "" : " | " + pair.b->point.device),
                      formatSize(point.size), formatSeconds(pair.a->timing()->kernel.median),
                      formatSeconds(pair.b->timing()->kernel.median), formatQuantity(pair.speedup(), Unit::Ratio),
                      pair.call == Comparison::Pair::Same ? "the same" : std::string(nameOf(pair.call))});
    }
    std::string text = (comparison.pairs.empty() ? "" : table.text() + '\n') + comparison.summary().english() + '\n';
    if (!comparison.onlyInA.empty() || !comparison.onlyInB.empty())
        text +=
            fmt::format("Timed only in A: {}. Only in B: {}.\n", comparison.onlyInA.size(), comparison.onlyInB.size());
    return text;
}

} // namespace lanescope
