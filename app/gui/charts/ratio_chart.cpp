// One run against another, point by point.

#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_list.h"
#include "core/analysis/comparison.h"
#include "core/model/sizes.h"
#include "core/store/run_file.h"

namespace lanescope {
namespace {

/// By workload, if there are several, and by what differs among that workload's points.
std::vector<QString> rowNames(const std::vector<Comparison::Pair>& pairs, const Run& b) {
    const DeviceNames names(b.devices);
    std::map<std::string, SeriesNamer> namers;
    for (const std::string& workload : workloadsIn(b))
        namers.try_emplace(workload, seriesOf(b, workload), names.namer());
    std::vector<QString> rows;
    for (const Comparison::Pair& pair : std::span(pairs).first(std::min(pairs.size(), mostSeries))) {
        const Point& point = pair.b->point;
        rows.push_back((namers.size() > 1 ? workloadTitle(point.workload) + " · " : "") +
                       qs(namers.at(point.workload)(point) + " · " + formatSize(point.size)));
    }
    return rows;
}

void buildRatioChart(Chart& chart, const Run& run, const ChartOptions& /*options*/) {
    const auto runs = separateOverlay(run);
    chart.title = Charts::tr("One run against another");
    chart.whyEmpty = Charts::tr("A ratio needs exactly two runs.");
    if (runs.size() != 2)
        return;
    const auto& [label, b] = runs.back();
    const DeviceNames names(run.devices);
    const Comparison comparison = compareRuns(runs.front().second, b);
    const std::vector<Comparison::Pair> pairs = comparison.largestFirst();
    const std::optional<double> mean = comparison.geometricMean();
    chart.title = Charts::tr("Speed of %1 against %2").arg(names.runs().back(), names.runs().front());
    chart.whyEmpty = translated(comparison.summary());
    if (!mean)
        return;

    Panel panel{.plot = Bars{{.column = "ratio", .unit = Unit::Ratio, .reference = 1}, mean}};
    std::set<std::string> precisions;
    for (std::size_t i = 0; const QString& name : rowNames(pairs, b)) {
        const Comparison::Pair& pair = pairs[i++];
        const bool isCalled = pair.call != Comparison::Pair::Same;
        Point key = pair.b->point;
        key.device = label.empty() ? key.device : label + '/' + replaced(key.device, "+", '+' + label + '/');
        const QString device = names.hardware(key.device);
        precisions.emplace(nameOf(key.precision));
        chart.otherDevices.insert(runs.front().first + '/' + pair.a->point.device);
        panel.series.push_back({.name = name,
                                .key = key,
                                .look = {names.colour(key.device), {}, isCalled ? Qt::SolidLine : Qt::DotLine},
                                .points = {{key.n(), pair.speedup(), 1 / pair.margin, pair.margin}},
                                .entries = {device}});
        if (std::ranges::count(chart.legend, device, &LegendEntry::text) == 0)
            chart.legend.push_back({device, {.colour = names.colour(key.device), .line = Qt::SolidLine}});
    }
    chart.legend.push_back(
        {Charts::tr("geometric mean of all %1 points: %2").arg(pairs.size()).arg(quantity(*mean, Unit::Ratio)),
         {.line = Qt::DashLine}});
    panel.heading = Charts::tr("Right is faster. Grey shows the noise, and a pale bar may be only that");
    QStringList facts{qs(join(precisions, ", ")), titleOf(TimeBase::Kernel), Charts::tr("the largest changes first")};
    if (pairs.size() > mostSeries)
        facts << leftOutNote(pairs.size());
    chart.subtitle = facts.join(" · ");
    chart.panels.push_back(std::move(panel));
}

Rank ifOfTwoRuns(const ChartData& data) {
    return data.kind == ChartData::Sweep && DeviceNames(data.run.devices).runs().size() == 2 ? Rank::Explanation
                                                                                             : Rank::Unsuited;
}

} // namespace

const ChartSpec ratioChart{.id = "ratio",
                           .title = QT_TRANSLATE_NOOP("Charts", "Ratio"),
                           .subject = ChartSpec::WholeRun,
                           .suits = ifOfTwoRuns,
                           .build = buildRatioChart};

} // namespace lanescope
