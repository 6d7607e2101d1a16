#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_list.h"
#include <cmath>

namespace lanescope {
namespace {

void buildHistogramChart(Chart& chart, const Run& run, const ChartOptions& options) {
    chart.title = Charts::tr("%1: samples").arg(workloadTitle(options.workload));
    chart.whyEmpty = Charts::tr("Select a result that has samples. A CSV keeps none.");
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
    const DeviceNames names(run.devices);
    ChartSeries series{.name = titleOf(result->point, names),
                       .key = result->point,
                       .look = {.colour = names.colour(result->point.device)}};
    for (std::size_t bin = 0; bin < bins; ++bin)
        series.points.push_back({.x = least + (static_cast<double>(bin) + 0.5) * width});
    for (const Seconds sample : samples.values) {
        ChartPoint& bar =
            series.points[static_cast<std::size_t>(std::min(static_cast<double>(bins - 1), (sample - least) / width))];
        bar.low = bar.high = ++bar.value;
    }
    chart.subtitle = Charts::tr("The line is the median. The last bar also counts any slower samples.");
    chart.panels.push_back(
        {series.name,
         {series},
         Histogram{{.x = {.name = "seconds", .title = Charts::tr("Time per run"), .unit = Unit::Seconds},
                    .valueTitle = Charts::tr("Samples"),
                    .column = "samples",
                    .reference = samples.median}}});
}

} // namespace

const ChartSpec histogramChart{
    .id = "histogram",
    .title = QT_TRANSLATE_NOOP("Charts", "Samples"),
    .subject = ChartSpec::SelectedResult,
    .suits = [](const ChartData& data) { return data.kind != ChartData::Unchecked ? Rank::Detail : Rank::Unsuited; },
    .build = buildHistogramChart};

} // namespace lanescope
