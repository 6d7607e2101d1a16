#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_list.h"
#include "core/analysis/search.h"
#include "core/model/sizes.h"
#include <QCoreApplication>
#include <algorithm>

namespace lanescope {
namespace {

Panel searchPanel(const Search& search, const Run& run) {
    const Result& first = *search.tries.front();
    const Point& key = first.point;
    const DeviceNames names(run.devices);
    const std::size_t colour = names.colour(key.device);
    ChartSeries best{
        .name = Charts::tr("best so far"), .key = key, .look = {colour, {}, Qt::SolidLine}, .column = "best"};
    Panel panel{.heading = titleOf(key, names),
                .plot = Curves{{.x = {"measurement", Charts::tr("Measurement"), false},
                                .valueTitle = Charts::tr("Time per run"),
                                .column = "seconds",
                                .unit = Unit::Seconds}}};
    for (double place = 1; const Result* result : search.tries) {
        const double x = place++;
        const Timing* timing = result->timing();
        if (timing == nullptr)
            continue;
        const Samples& time = timing->kernel;
        const Seconds least = std::min(time.median, best.points.empty() ? time.median : best.points.back().value);
        best.points.push_back({x, least, least, least});
        // A series each, so that hovering tells the candidate's settings.
        panel.series.push_back(
            {.name = qs(toString(result->tuning, ", ")),
             .key = key,
             .look = {colour, result->tuning == first.tuning ? 1U : 0U},
             .points = {{x, time.median, time.p25, time.p75, run.indexOf(*result)}},
             .entries = {result->tuning == first.tuning ? Charts::tr("the defaults") : Charts::tr("a candidate")}});
    }
    panel.series.push_back(std::move(best));
    return panel;
}

void buildSearchChart(Chart& chart, const Run& run, const ChartOptions& options) {
    chart.title = Charts::tr("%1: the search for its best settings").arg(workloadTitle(options.workload));
    chart.subtitle = Charts::tr("Lower is better. At the end, the best candidate and the defaults take turns.");
    chart.whyEmpty = Charts::tr("Tune a workload to see its candidates here.");
    for (const Search& search : run.purpose == Purpose::Tune ? searchesIn(run.results) : std::vector<Search>())
        if (const Result& first = *search.tries.front();
            first.point.workload == options.workload && !first.knobChoices.empty() && first.timing() != nullptr)
            chart.panels.push_back(searchPanel(search, run));
    if (!chart.panels.empty())
        chart.legend = {{Charts::tr("the defaults"), {.marker = 1}},
                        {Charts::tr("a candidate"), {.marker = 0}},
                        {Charts::tr("best so far"), {.line = Qt::SolidLine}}};
}

} // namespace

const ChartSpec tuningChart{
    .id = "tuning",
    .title = QT_TRANSLATE_NOOP("Charts", "Search"),
    .suits = [](const ChartData& data) { return data.kind == ChartData::Search ? Rank::Headline : Rank::Unsuited; },
    .build = buildSearchChart};

} // namespace lanescope
