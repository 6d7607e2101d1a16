#include "app/gui/charts/chart_builders.h"

#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "kernels/catalogue.h"

#include "core/analysis/scaling.h"
#include "core/model/sizes.h"
#include "core/model/strings.h"
#include <QCoreApplication>
#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace lanescope {
namespace {

struct Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)
};

QStringList notesFor(const Chart& chart, const Run& run) {
    std::set<std::string> drawn;
    for (const Panel& panel : chart.panels)
        for (const ChartSeries& series : panel.series)
            drawn.insert(series.key.device);
    QStringList notes;
    for (const DeviceInfo& device : run.devices)
        if (drawn.contains(device.id) || chart.id == ChartId::Scaling)
            drawn.insert(device.members.begin(), device.members.end());
    for (const DeviceInfo& device : run.devices)
        if (drawn.contains(device.id) && !device.isSplit())
            notes << Charts::tr("%1: %2 · %3 · driver %4")
                         .arg(qs(device.id), qs(device.name), kindOf(device), qs(device.driver));
    const bool unchecked = std::ranges::count(run.results, Status::Unchecked, &Result::status) > 0;
    notes << (unchecked ? Charts::tr("Lanescope %1 · %2 · %3")
                        : Charts::tr("Lanescope %1 · %2 · %3 · every result was checked against a reference"))
                 .arg(qs(run.app), qs(run.machine.host), qs(run.started).left(10));
    return notes;
}

} // namespace

std::vector<TimeBase> basesOf(TimingChoice choice) {
    if (choice == TimingChoice::Both)
        return {TimeBase::Kernel, TimeBase::Total};
    return {choice == TimingChoice::Kernel ? TimeBase::Kernel : TimeBase::Total};
}

QString workloadTitle(std::string_view id) {
    const WorkloadSpec* spec = findWorkload(catalogue(), id);
    return spec != nullptr ? translated(spec->title) : qs(id);
}

QString titleOf(ChartId id) {
    switch (id) {
    case ChartId::Time: return Charts::tr("Time");
    case ChartId::Rate: return Charts::tr("GFLOP/s");
    case ChartId::Bandwidth: return Charts::tr("GB/s");
    case ChartId::Speedup: return Charts::tr("Speed-up");
    case ChartId::Cycles: return Charts::tr("Cycles");
    case ChartId::Scaling: return Charts::tr("Scaling");
    case ChartId::Roofline: return Charts::tr("Roofline");
    case ChartId::Phases: return Charts::tr("Phases");
    case ChartId::Timeline: return Charts::tr("Timeline");
    case ChartId::Histogram: return Charts::tr("Samples");
    case ChartId::Order: return Charts::tr("Index against arrival");
    case ChartId::OrderMap: return Charts::tr("Map, in rows");
    case ChartId::Units: return Charts::tr("Groups on compute units");
    case ChartId::Summary: return Charts::tr("Summary");
    case ChartId::Tuning: return Charts::tr("Search");
    case ChartId::Image: return Charts::tr("Picture");
    case ChartId::ImageWork: return Charts::tr("Work per pixel");
    case ChartId::ImageDifference: return Charts::tr("Difference");
    }
    return {};
}

QString placeName(const XAxis& axis, double x) {
    const QString number = x == std::floor(x) ? qs(formatSize(static_cast<std::uint64_t>(x))) : figure(x);
    return axis.name == "size" ? Charts::tr("size %1").arg(number) : qs(axis.name) + ' ' + number;
}

QString axisTitle(std::string_view workload, const Axis& axis) {
    const WorkloadSpec* spec = findWorkload(catalogue(), workload);
    if (axis.param.empty())
        return spec != nullptr ? translated(spec->sizeMeaning) : Charts::tr("Size");
    const ParamSpec* param = spec != nullptr ? spec->findParam(axis.param) : nullptr;
    return param != nullptr ? translated(param->title) : qs(axis.param);
}

std::vector<ChartId> suitableCharts(const Run& run, const ChartOptions& options) {
    const auto any = [&](auto holds) {
        return std::ranges::any_of(run.results, [&](const Result& result) {
            return result.point.workload == options.workload && holds(result);
        });
    };
    if (run.purpose == Purpose::Tune) // all its results are of one size
        return {ChartId::Tuning, ChartId::Histogram};
    if (any([](const Result& result) { return result.status() == Status::Unchecked; }))
        return {ChartId::Image, ChartId::Time};
    std::vector<ChartId> ids{ChartId::Time};
    if (!scalingsIn(run, options.workload).empty())
        ids.push_back(ChartId::Scaling);
    if (any([](const Result& result) { return result.data.contains("image"); }))
        ids.insert(ids.end(), {ChartId::Image, ChartId::ImageWork});
    if (any([](const Result& result) { return result.data.contains("difference"); }))
        ids.push_back(ChartId::ImageDifference);
    if (any([](const Result& result) { return !result.spans.empty(); }))
        ids.push_back(ChartId::Timeline);
    if (run.results.empty() || any([](const Result& result) { return result.work.flops > 0; }))
        ids.push_back(ChartId::Rate);
    if (run.results.empty() || any([](const Result& result) { return result.work.bytes > 0; }))
        ids.push_back(ChartId::Bandwidth);
    ids.push_back(ChartId::Speedup);
    if (any([&](const Result& result) { return hasRoof(run, result); }))
        ids.push_back(ChartId::Roofline);
    if (any([](const Result& result) { return result.timing() != nullptr && result.timing()->upload; })) {
        ids.push_back(ChartId::Phases);
        addOnce(ids, ChartId::Timeline);
    }
    ids.insert(ids.end(), {ChartId::Cycles, ChartId::Histogram});
    return ids;
}

bool isOfLaunches(ChartId id) {
    return id == ChartId::Order || id == ChartId::OrderMap || id == ChartId::Units;
}

bool isOfImages(ChartId id) {
    return id == ChartId::Image || id == ChartId::ImageWork || id == ChartId::ImageDifference;
}

Chart buildLaunchChart(ChartId id, const Run& run, const std::vector<ThreadOrder>& launches) {
    Chart chart{.id = id};
    buildOrderChart(chart, launches);
    chart.notes = notesFor(chart, run);
    return chart;
}

Chart buildChart(ChartId id, const Run& run, const ChartOptions& given) {
    if (isOfLaunches(id))
        return buildLaunchChart(id, run, threadOrdersIn(run));
    ChartOptions options = given;
    if (options.workload.empty() && !run.results.empty())
        options.workload = run.results.front().point.workload;
    Chart chart{.id = id};
    switch (id) {
    case ChartId::Roofline: buildRooflineChart(chart, run, options); break;
    case ChartId::Phases: buildPhasesChart(chart, run, options); break;
    case ChartId::Timeline: buildTimelineChart(chart, run, options); break;
    case ChartId::Histogram: buildHistogramChart(chart, run, options); break;
    case ChartId::Summary: buildSummaryChart(chart, run); break;
    case ChartId::Tuning: buildSearchChart(chart, run, options); break;
    case ChartId::Image:
        (options.workload == "scratch" ? buildImageChart : buildPictureChart)(chart, run, options);
        break;
    case ChartId::ImageWork:
    case ChartId::ImageDifference: buildPictureChart(chart, run, options); break;
    case ChartId::Scaling: buildScalingChart(chart, run, options); break;
    default: buildMetricChart(chart, run, options);
    }
    chart.notes = notesFor(chart, run);
    return chart;
}

void buildSummaryChart(Chart& chart, const Run& run) {
    struct Figure {
        QString heading;
        const char* column;
        Unit unit;
        std::optional<double> (DeviceSummary::*value)() const;
        const Result* DeviceSummary::* source;
    };
    const std::array figures{Figure{Charts::tr("Memory bandwidth"), "gbps", Unit::GigabytesPerSecond,
                                    &DeviceSummary::gbps, &DeviceSummary::bandwidth},
                             Figure{Charts::tr("Arithmetic"), "gflops", Unit::GigaflopsPerSecond,
                                    &DeviceSummary::gflops, &DeviceSummary::rate},
                             Figure{Charts::tr("Transfers to and from the host"), "transfer_gbps",
                                    Unit::GigabytesPerSecond, &DeviceSummary::transferGbps, &DeviceSummary::bandwidth}};

    chart.title = Charts::tr("What each device can do");
    chart.whyEmpty =
        Charts::tr("The quick tour measures each device's bandwidth, arithmetic and transfers, in under a minute.");
    QStringList sources;
    for (const Figure& figure : figures) {
        Panel panel{.kind = Panel::Bars, .heading = figure.heading, .column = figure.column, .unit = figure.unit};
        for (const DeviceSummary& summary : summariseDevices(run))
            if (const auto value = (summary.*figure.value)()) {
                const Result* source = summary.*figure.source;
                sources << workloadTitle(source->point.workload) + ", " + qs(nameOf(source->point.precision));
                panel.series.push_back({.name = qs(summary.device->id),
                                        .key = source->point,
                                        .look = {.colour = colourIndexOf(*summary.device, run.devices)},
                                        .points = {{source->point.n(), *value, *value, *value, run.indexOf(*source)}}});
            }
        if (!panel.series.empty())
            chart.panels.push_back(std::move(panel));
    }
    sources.removeDuplicates();
    chart.subtitle = sources.join(" · ") + " · " + titleOf(TimeBase::Kernel);
}

} // namespace lanescope
