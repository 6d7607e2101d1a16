#include "app/cli/command.h"
#include "core/model/sizes.h"
#include "core/model/table.h"
#include "core/store/comparison_document.h"
#include <fmt/core.h>

namespace lanescope {
namespace {

std::string comparisonReport(const Comparison& comparison) {
    Table table({"workload", "variant", "device", ">size", ">A", ">B", ">B's speed", "B is"});
    const auto outcomeOf = [](const Result& result) {
        return result.timing() != nullptr ? formatSeconds(result.timing()->kernel.median)
                                          : std::string(nameOf(result.status()));
    };
    const auto addRow = [&](const Result& a, const Result& b, const std::string& speed, const std::string& call) {
        const Point& point = a.point;
        table.addRow({point.workload,
                      fmt::format("{} {} {}", point.variant, nameOf(point.precision), toString(point.params, " ")),
                      point.device + (point.device == b.point.device ? "" : " | " + b.point.device),
                      formatSize(point.size), outcomeOf(a), outcomeOf(b), speed, call});
    };
    for (const auto [a, b] : comparison.changed)
        addRow(*a, *b, "-", fmt::format("now {}", nameOf(b->status())));
    for (const Comparison::Pair& pair : comparison.pairs)
        addRow(*pair.a, *pair.b, formatQuantity(pair.speedup(), Unit::Ratio),
               pair.noisy                            ? "too noisy to tell"
               : pair.call == Comparison::Pair::Same ? "the same"
                                                     : std::string(nameOf(pair.call)));
    std::string text = (comparison.pairs.empty() && comparison.changed.empty() ? "" : table.text() + '\n') +
                       printable(join(comparison.summary(), " ", &Text::english)) + '\n';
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
