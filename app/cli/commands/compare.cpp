#include "app/cli/command.h"
#include "core/model/sizes.h"
#include "core/model/table.h"
#include "core/store/comparison_document.h"
#include <fmt/core.h>

namespace lanescope {
namespace {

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

struct CompareOptions {
    std::vector<std::string> files;
    bool json = false;
};

int doCompare(const CompareOptions& options) {
    const Run a = openRun(options.files.at(0));
    const Run b = openRun(options.files.at(1));
    const Comparison comparison = compareRuns(a, b);
    print(options.json ? comparisonDocument(comparison) : comparisonReport(comparison));
    return comparison.pairs.empty() ? 1 : 0;
}

} // namespace

Command compareCommand(CLI::App& app) {
    const auto options = std::make_shared<CompareOptions>();
    CLI::App* command =
        app.add_subcommand("compare", "Call each point of B faster than in A, slower, or the same within noise");
    command->add_option("runs", options->files, "A and B: run files or CSV")->required()->expected(2);
    command->add_flag("--json", options->json, "Print it as JSON");
    return {command, [options] { return doCompare(*options); }};
}

} // namespace lanescope
