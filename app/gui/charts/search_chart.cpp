#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_builders.h"
#include "core/analysis/search.h"
#include "core/model/sizes.h"

#include <QCoreApplication>
#include <algorithm>

namespace lanescope {
namespace {

struct SearchChart {
    Q_DECLARE_TR_FUNCTIONS(SearchChart)
};

Panel searchPanel(const Search& search, const Run& run) {
    const Result& first = *search.tries.front();
    const Point& key = first.point;
    const std::size_t colour = colourIndexOf(run.deviceOf(key), run.devices);
    ChartSeries best{
        .name = SearchChart::tr("best so far"), .key = key, .look = {colour, {}, Qt::SolidLine}, .column = "best"};
    Panel panel{.heading = titleOf(key),
                .x = {"measurement", SearchChart::tr("Measurement"), false},
                .valueTitle = SearchChart::tr("Time per run"),
                .column = "seconds",
                .unit = Unit::Seconds};
    for (double place = 1; const Result* result : search.tries) {
        const double x = place++;
        const Timing* timing = result->timing();
        if (timing == nullptr)
            continue;
        const Samples& time = timing->kernel;
        const Seconds least = std::min(time.median, best.points.empty() ? time.median : best.points.back().value);
        best.points.push_back({x, least, least, least});
        // A series each, so that hovering tells the candidate's settings.
        panel.series.push_back({.name = qs(toString(result->tuning, ", ")),
                                .key = key,
                                .look = {colour, result->tuning == first.tuning ? 1U : 0U},
                                .points = {{x, time.median, time.p25, time.p75, run.indexOf(*result)}}});
    }
    panel.series.push_back(std::move(best));
    return panel;
}

} // namespace

void buildSearchChart(Chart& chart, const Run& run, const ChartOptions& options) {
    chart.title = SearchChart::tr("%1: the search for its best settings").arg(workloadTitle(options.workload));
    chart.subtitle = SearchChart::tr("Lower is better. At the end, the best candidate and the defaults take turns.");
    chart.whyEmpty = SearchChart::tr("Tune a workload to see its candidates here.");
    for (const Search& search : run.purpose == Purpose::Tune ? searchesIn(run.results) : std::vector<Search>())
        if (const Result& first = *search.tries.front();
            first.point.workload == options.workload && !first.knobChoices.empty() && first.timing() != nullptr)
            chart.panels.push_back(searchPanel(search, run));
    if (!chart.panels.empty())
        chart.legend = {{SearchChart::tr("the defaults"), {.marker = 1}},
                        {SearchChart::tr("a candidate"), {.marker = 0}},
                        {SearchChart::tr("best so far"), {.line = Qt::SolidLine}}};
}

} // namespace lanescope
