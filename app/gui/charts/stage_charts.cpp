// The charts that say where a result's time went.

#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_list.h"
#include "core/analysis/verdict.h"
#include "core/model/sizes.h"

namespace lanescope {
namespace {

/// A stage has one colour on every chart, and a device of a split has its own.
Segment segmentOf(const Span& span, const DeviceNames& names) {
    static const std::map<std::string, std::pair<const char*, std::size_t>> stages{
        {"read", {QT_TRANSLATE_NOOP("Charts", "read"), 9}},
        {"cpu", {QT_TRANSLATE_NOOP("Charts", "CPU"), 4}},
        {"upload", {QT_TRANSLATE_NOOP("Charts", "upload"), 5}},
        {"kernel", {QT_TRANSLATE_NOOP("Charts", "kernel"), 6}},
        {"download", {QT_TRANSLATE_NOOP("Charts", "download"), 3}}};
    if (const auto stage = stages.find(span.name); stage != stages.end())
        return {Charts::tr(stage->second.first), span.start, span.end, stage->second.second};
    return {names(span.name), span.start, span.end, names.colour(span.name), {}, span.name};
}

bool hasTransfers(const Result& result) {
    return result.timing() != nullptr && result.timing()->upload;
}

void buildPhasesChart(Chart& chart, const Run& run, const ChartOptions& options) {
    constexpr std::size_t mostRows = 10;
    chart.title = Charts::tr("%1: where the time goes").arg(workloadTitle(options.workload));
    chart.whyEmpty =
        Charts::tr("Only OpenCL, Vulkan and CUDA devices have an upload and a download to compare with the kernel.");
    std::vector<Series> all = seriesOf(run, options.workload);
    for (Series& series : all)
        std::erase_if(series.results, [](const Result* result) { return !describePhases(*result); });
    std::erase_if(all, [](const Series& series) { return series.results.empty(); });
    if (all.empty())
        return;
    const DeviceNames names(run.devices);
    const SeriesNamer nameOf(all, names.namer());
    const SeriesNamer idOf(all);
    chart.subtitle = qs(nameOf.shared());

    Panel panel;
    Spans& spans = panel.plot.emplace<Spans>();
    spans = {.x = {.name = "share",
                   .title = Charts::tr("Share of upload, kernel and download together"),
                   .unit = Unit::Share}};
    const std::size_t rowsEach = std::max<std::size_t>(1, mostRows / all.size());
    for (const Series& series : std::span(all).first(std::min(all.size(), 2 * mostRows))) {
        const std::size_t last = series.results.size() - 1;
        const std::size_t gaps = std::min(last, rowsEach - 1); // sizes are spread evenly, and end with the largest
        panel.series.push_back({.name = qs(nameOf(series.key)), .key = series.key});
        for (std::size_t i = 0; i <= gaps; ++i) {
            const Result& result = *series.results[gaps == 0 ? last : i * last / gaps];
            const std::vector<Span> phases = timelineOf({.outcome = result.outcome});
            SpanRow row{.name = qs(nameOf(result.point) + " · " + formatSize(result.point.size)),
                        .key = result.point,
                        .after = quantity(result.timing()->total.value_or(phases.back().end), Unit::Seconds),
                        .result = run.indexOf(result),
                        .id = idOf(result.point) + " · " + formatSize(result.point.size)};
            for (const Span& phase : phases)
                row.segments.push_back(
                    segmentOf({phase.name, phase.start / phases.back().end, phase.end / phases.back().end}, names));
            spans.rows.push_back(std::move(row));
        }
    }
    for (const Segment& segment : spans.rows.front().segments)
        chart.legend.push_back({segment.name, {.colour = segment.colour, .line = Qt::SolidLine}});
    chart.panels.push_back(std::move(panel));
}

void buildTimelineChart(Chart& chart, const Run& run, const ChartOptions& options) {
    chart.title = Charts::tr("%1: timeline").arg(workloadTitle(options.workload));
    chart.whyEmpty = Charts::tr("Select a result that has a time.");
    const Result* result = resultToShow(run, options);
    if (result == nullptr)
        return;
    chart.subtitle = result->spans.empty() ? Charts::tr("The median time of each stage, end to end")
                                           : Charts::tr("One run, as it was recorded");
    const DeviceNames names(run.devices);
    Panel panel{.heading = titleOf(result->point, names), .series = {{.key = result->point}}};
    Spans& spans = panel.plot.emplace<Spans>();
    spans.x = {.name = "seconds", .title = Charts::tr("Time since the start"), .unit = Unit::Seconds};
    for (const Span& span : timelineOf(*result)) {
        Segment segment = segmentOf(span, names);
        auto row = std::ranges::find(spans.rows, segment.name, &SpanRow::name);
        if (row == spans.rows.end())
            row = spans.rows.insert(row, {.name = segment.name, .key = result->point, .id = segment.id});
        row->segments.push_back(std::move(segment));
    }
    for (SpanRow& row : spans.rows) {
        Seconds busy = 0;
        for (const Segment& segment : row.segments)
            busy += segment.end - segment.start;
        row.after = quantity(busy, Unit::Seconds);
    }
    chart.panels.push_back(std::move(panel));
}

} // namespace

const ChartSpec phasesChart{
    .id = "phases",
    .title = QT_TRANSLATE_NOOP("Charts", "Phases"),
    .suits = [](const ChartData& data) { return data.ifSweepHas(Rank::Explanation, hasTransfers); },
    .build = buildPhasesChart};

const ChartSpec timelineChart{
    .id = "timeline",
    .title = QT_TRANSLATE_NOOP("Charts", "Timeline"),
    .subject = ChartSpec::SelectedResult,
    .suits =
        [](const ChartData& data) {
            return std::min(
                data.ifSweepHas(Rank::Recording, [](const Result& result) { return !result.spans.empty(); }),
                data.ifSweepHas(Rank::Estimate, hasTransfers));
        },
    .build = buildTimelineChart};

} // namespace lanescope
