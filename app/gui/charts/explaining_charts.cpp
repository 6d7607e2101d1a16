// The charts that say where a result's time went, and how near it is to its device's limits.

#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_builders.h"
#include "core/analysis/verdict.h"
#include "core/model/sizes.h"
#include "core/model/strings.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace lanescope {
namespace {

struct Explaining {
    Q_DECLARE_TR_FUNCTIONS(Explaining)
};

/// A stage has one colour on every chart, and a device of a split has its own.
Segment segmentOf(const Span& span, const Run& run) {
    static const std::map<std::string, std::pair<const char*, std::size_t>> stages{
        {"read", {QT_TRANSLATE_NOOP("Explaining", "read"), 9}},
        {"cpu", {QT_TRANSLATE_NOOP("Explaining", "CPU"), 4}},
        {"upload", {QT_TRANSLATE_NOOP("Explaining", "upload"), 5}},
        {"kernel", {QT_TRANSLATE_NOOP("Explaining", "kernel"), 6}},
        {"download", {QT_TRANSLATE_NOOP("Explaining", "download"), 3}}};
    if (const auto stage = stages.find(span.name); stage != stages.end())
        return {Explaining::tr(stage->second.first), span.start, span.end, stage->second.second};
    const DeviceInfo* device = findDevice(run.devices, span.name);
    return {qs(span.name), span.start, span.end, device != nullptr ? colourIndexOf(*device, run.devices) : 0};
}

/// The one that was asked for, or else the last that has the most to show.
const Result* resultToShow(const Run& run, const ChartOptions& options) {
    if (options.result && *options.result < run.results.size())
        return run.results[*options.result].timing() != nullptr ? &run.results[*options.result] : nullptr;
    const Result* best = nullptr;
    const auto rank = [](const Result& result) {
        return std::pair(!result.spans.empty(), result.timing()->upload.has_value());
    };
    for (const Result& result : run.results)
        if (result.timing() != nullptr && result.point.workload == options.workload &&
            (best == nullptr || rank(result) >= rank(*best)))
            best = &result;
    return best;
}

/// Its ridge, where memory gives way to arithmetic, and one end on each side of the results.
ChartSeries roofOf(const DeviceInfo& device, Scalar precision, double leftmost, double rightmost) {
    const double bandwidth = *device.ceilings[Ceiling::Bandwidth];
    const double peak = *device.ceilings[specOf(precision).peak];
    ChartSeries roof{.name = Explaining::tr("%1, measured limit in %2").arg(qs(device.id), qs(nameOf(precision))),
                     .key = {.device = device.id, .size = 0, .precision = precision},
                     .column = "roof"};
    for (const double x : {std::min(leftmost, peak / bandwidth / 8) / 2, peak / bandwidth,
                           std::max(rightmost, 4 * peak / bandwidth) * 2}) {
        const double value = std::min(peak, x * bandwidth);
        roof.points.push_back({x, value, value, value});
    }
    return roof;
}

} // namespace

bool hasRoof(const Run& run, const Result& result) {
    const Ceilings& ceilings = run.deviceOf(result.point).ceilings;
    return result.timing() != nullptr && result.work.flops > 0 && result.work.bytes > 0 &&
           ceilings[Ceiling::Bandwidth] && peakFor(result, run.deviceOf(result.point));
}

void buildRooflineChart(Chart& chart, const Run& run, const ChartOptions& options) {
    chart.title = run.purpose == Purpose::Tour ? Explaining::tr("Roofline")
                                               : Explaining::tr("%1: roofline").arg(workloadTitle(options.workload));
    chart.subtitle = Explaining::tr("Under the slope memory is the limit, and under the flat part arithmetic. A point "
                                    "well above the slope may have been served from a cache.");
    chart.whyEmpty = Explaining::tr(
        "A roofline needs results that count FLOP and bytes, from a device whose limits have been measured.");

    std::map<std::tuple<std::string, Scalar, QString>, ChartSeries> groups;
    std::vector<QString> flavours;
    std::set<double> intensities;
    for (const Result& result : run.results) {
        const Point& point = result.point;
        if ((run.purpose != Purpose::Tour && point.workload != options.workload) || !hasRoof(run, result))
            continue;
        const QString flavour = run.purpose == Purpose::Tour ? workloadTitle(point.workload) : qs(point.variant);
        addOnce(flavours, flavour);
        ChartSeries& series = groups[{point.device, point.precision, flavour}];
        if (series.points.empty())
            series = {.name = qs(point.device) + ' ' + flavour + ' ' + qs(nameOf(point.precision)),
                      .key = {point.workload, point.variant, point.device, 0, point.precision},
                      .look = {colourIndexOf(run.deviceOf(point), run.devices),
                               static_cast<std::size_t>(std::ranges::find(flavours, flavour) - flavours.begin())}};
        const double rate = gigaflops(result, TimeBase::Kernel).value_or(0);
        series.points.push_back(
            {result.work.flops / result.work.bytes, rate, rate, rate, run.indexOf(result), point.size});
        intensities.insert(series.points.back().x);
    }
    if (groups.empty())
        return;

    Panel panel{.x = {"intensity", Explaining::tr("FLOP per byte")},
                .valueTitle = Explaining::tr("GFLOP/s"),
                .column = "gflops",
                .unit = Unit::GigaflopsPerSecond};
    std::set<std::pair<std::string, Scalar>> roofed;
    for (auto& [key, series] : groups) {
        const DeviceInfo& device = run.deviceOf(series.key);
        if (roofed.emplace(device.id, series.key.precision).second) {
            ChartSeries roof = roofOf(device, series.key.precision, *intensities.begin(), *intensities.rbegin());
            roof.look = {series.look.colour,
                         {},
                         specOf(series.key.precision).peak == Ceiling::FlopsF32 ? Qt::SolidLine : Qt::DashLine};
            chart.legend.push_back(
                {Explaining::tr("%1 limit, %2").arg(qs(device.id), qs(nameOf(series.key.precision))), roof.look});
            panel.series.push_back(std::move(roof));
        }
        panel.series.push_back(std::move(series));
    }
    for (std::size_t marker = 0; const QString& flavour : flavours)
        chart.legend.push_back({flavour, {.marker = marker++}});
    chart.panels.push_back(std::move(panel));
}

void buildPhasesChart(Chart& chart, const Run& run, const ChartOptions& options) {
    constexpr std::size_t mostRows = 10;
    chart.title = Explaining::tr("%1: where the time goes").arg(workloadTitle(options.workload));
    chart.whyEmpty = Explaining::tr(
        "Only OpenCL, Vulkan and CUDA devices have an upload and a download to compare with the kernel.");
    std::vector<Series> all = seriesOf(run, options.workload);
    for (Series& series : all)
        std::erase_if(series.results, [](const Result* result) { return !describePhases(*result); });
    std::erase_if(all, [](const Series& series) { return series.results.empty(); });
    if (all.empty())
        return;
    const SeriesNamer nameOf(all);
    chart.subtitle = qs(nameOf.shared());

    Panel panel{.kind = Panel::Spans,
                .x = {.name = "share",
                      .title = Explaining::tr("Share of upload, kernel and download together"),
                      .unit = Unit::Share}};
    const std::size_t rowsEach = std::max<std::size_t>(1, mostRows / all.size());
    for (const Series& series : std::span(all).first(std::min(all.size(), 2 * mostRows))) {
        const std::size_t last = series.results.size() - 1;
        const std::size_t gaps = std::min(last, rowsEach - 1); // sizes are spread evenly, and end with the largest
        panel.series.push_back({.key = series.key});
        for (std::size_t i = 0; i <= gaps; ++i) {
            const Result& result = *series.results[gaps == 0 ? last : i * last / gaps];
            const std::vector<Span> phases = timelineOf({.outcome = result.outcome});
            SpanRow row{.name = qs(nameOf(result.point) + " · " + formatSize(result.point.size)),
                        .key = result.point,
                        .after = quantity(phases.back().end, Unit::Seconds),
                        .result = run.indexOf(result)};
            for (const Span& phase : phases)
                row.segments.push_back(
                    segmentOf({phase.name, phase.start / phases.back().end, phase.end / phases.back().end}, run));
            panel.rows.push_back(std::move(row));
        }
    }
    for (const Segment& segment : panel.rows.front().segments)
        chart.legend.push_back({segment.name, {.colour = segment.colour, .line = Qt::SolidLine}});
    chart.panels.push_back(std::move(panel));
}

void buildTimelineChart(Chart& chart, const Run& run, const ChartOptions& options) {
    chart.title = Explaining::tr("%1: timeline").arg(workloadTitle(options.workload));
    chart.whyEmpty = Explaining::tr("Select a result that has a time.");
    const Result* result = resultToShow(run, options);
    if (result == nullptr)
        return;
    chart.subtitle = result->spans.empty() ? Explaining::tr("The median time of each stage, end to end")
                                           : Explaining::tr("One run, as it was recorded");
    Panel panel{.kind = Panel::Spans,
                .heading = titleOf(result->point),
                .x = {.name = "seconds", .title = Explaining::tr("Time since the start"), .unit = Unit::Seconds},
                .series = {{.key = result->point}}};
    for (const Span& span : timelineOf(*result)) {
        Segment segment = segmentOf(span, run);
        auto row = std::ranges::find(panel.rows, segment.name, &SpanRow::name);
        if (row == panel.rows.end())
            row = panel.rows.insert(row, {.name = segment.name, .key = result->point});
        row->segments.push_back(std::move(segment));
    }
    for (SpanRow& row : panel.rows) {
        Seconds busy = 0;
        for (const Segment& segment : row.segments)
            busy += segment.end - segment.start;
        row.after = quantity(busy, Unit::Seconds);
    }
    chart.panels.push_back(std::move(panel));
}

void buildHistogramChart(Chart& chart, const Run& run, const ChartOptions& options) {
    chart.title = Explaining::tr("%1: samples").arg(workloadTitle(options.workload));
    chart.whyEmpty = Explaining::tr("Select a result that has samples. A CSV keeps none.");
    const Result* result = resultToShow(run, options);
    if (result == nullptr || result->timing()->kernel.values.empty())
        return;
    const Samples& samples = result->timing()->kernel;
    // A few interrupted samples would squeeze all the others into one bar, so the last bar takes what lies beyond it.
    const auto [least, most] = std::ranges::minmax(samples.values);
    const double span =
        std::max(0.02 * samples.median, std::min(most, samples.p75 + 5 * (samples.p75 - samples.p25)) - least);
    const auto bins =
        static_cast<std::size_t>(std::clamp(2 * std::sqrt(static_cast<double>(samples.values.size())), 8.0, 40.0));
    const double width = span / static_cast<double>(bins);
    ChartSeries series{.name = titleOf(result->point),
                       .key = result->point,
                       .look = {.colour = colourIndexOf(run.deviceOf(result->point), run.devices)}};
    for (std::size_t bin = 0; bin < bins; ++bin)
        series.points.push_back({.x = least + (static_cast<double>(bin) + 0.5) * width});
    for (const Seconds sample : samples.values) {
        ChartPoint& bar =
            series.points[static_cast<std::size_t>(std::min(static_cast<double>(bins - 1), (sample - least) / width))];
        bar.low = bar.high = ++bar.value;
    }
    chart.subtitle = Explaining::tr("The line is the median. The last bar also counts any slower samples.");
    chart.panels.push_back({.kind = Panel::Histogram,
                            .heading = series.name,
                            .x = {.name = "seconds", .title = Explaining::tr("Time per run"), .unit = Unit::Seconds},
                            .valueTitle = Explaining::tr("Samples"),
                            .column = "samples",
                            .reference = samples.median,
                            .series = {series}});
}

} // namespace lanescope
