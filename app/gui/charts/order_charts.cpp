// The charts of recorded launches, with a panel for each.

#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_builders.h"

#include <QCoreApplication>
#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

namespace lanescope {
namespace {

struct OrderCharts {
    Q_DECLARE_TR_FUNCTIONS(OrderCharts)
};

/// Its rows are compute units where the API tells them.
Panel unitsPanel(const ThreadOrder& launch) {
    const Arrival& arrival = *launch.arrival;
    Panel panel{.kind = Panel::Message, .heading = launch.series.name, .series = {launch.series}};
    const std::vector<GroupSpan> spans = arrival.groupSpans();
    if (spans.empty()) {
        panel.valueTitle = OrderCharts::tr("This API tells neither where nor when a group ran.");
        return panel;
    }
    const bool tellsUnit = !arrival.unit.empty(); // those that do also count in nanoseconds
    const double scale = tellsUnit ? 1e-9 : 1;
    panel.kind = Panel::Spans;
    panel.x = {.name = tellsUnit ? "seconds" : "ticks",
               .title = tellsUnit ? OrderCharts::tr("Time since the first group began")
                                  : OrderCharts::tr("Ticks of the device's clock"),
               .unit = tellsUnit ? Unit::Seconds : Unit::Count};
    panel.valueTitle =
        tellsUnit ? OrderCharts::tr("Compute unit") : OrderCharts::tr("Groups at once (units are not told)");
    std::map<std::uint32_t, SpanRow> rows;
    for (const GroupSpan& span : spans)
        rows[span.row].segments.push_back({.start = scale * span.start,
                                           .end = scale * span.end,
                                           .colour = *launch.series.look.colour,
                                           .group = span.group});
    for (auto& [number, row] : rows) {
        row.name = QString::number(tellsUnit ? number : number + 1);
        row.key = launch.series.key;
        panel.rows.push_back(std::move(row));
    }
    return panel;
}

} // namespace

std::vector<ThreadOrder> threadOrdersIn(const Run& run) {
    std::vector<ThreadOrder> launches;
    for (const std::string& workload : workloadsIn(run)) {
        std::vector<Series> each;
        for (const Series& series : seriesOf(run, workload))
            for (const Result* result : series.results)
                if (result->data.contains("order"))
                    each.push_back({result->point, {result}});
        const SeriesNamer nameOf(each);
        for (const Series& one : each)
            if (auto arrival = launches.size() < mostThreadOrders ? Arrival::of(*one.results.front()) : std::nullopt)
                launches.push_back({{.name = qs(nameOf(one.key)),
                                     .key = one.key,
                                     .look = {.colour = colourIndexOf(run.deviceOf(one.key), run.devices)}},
                                    qs(nameOf.shared()),
                                    std::make_shared<Arrival>(std::move(*arrival))});
    }
    return launches;
}

void buildOrderChart(Chart& chart, const std::vector<ThreadOrder>& launches) {
    chart.title = chart.id == ChartId::Units      ? OrderCharts::tr("Which group ran where, and when")
                  : chart.id == ChartId::OrderMap ? OrderCharts::tr("Threads, coloured by when they arrived")
                                                  : OrderCharts::tr("Thread index against arrival order");
    chart.whyEmpty = OrderCharts::tr("No order of threads has been recorded yet.");
    for (const ThreadOrder& launch : launches) {
        chart.subtitle = launch.shared;
        if (chart.id == ChartId::Units) {
            chart.panels.push_back(unitsPanel(launch));
            continue;
        }
        chart.panels.push_back(
            {.kind = chart.id == ChartId::OrderMap ? Panel::OrderMap : Panel::Order,
             .heading = OrderCharts::tr("%1 · %2 out of order")
                            .arg(launch.series.name, quantity(launch.arrival->overtakenShare(), Unit::Share)),
             .series = {launch.series},
             .arrival = launch.arrival});
    }
    if (chart.id == ChartId::OrderMap)
        chart.colourKey = {OrderCharts::tr("arrived first"), OrderCharts::tr("last")};
    if (launches.size() == mostThreadOrders)
        chart.subtitle += OrderCharts::tr(" · the first %1 launches").arg(mostThreadOrders);
}

void buildImageChart(Chart& chart, const Run& run, const ChartOptions& options) {
    constexpr std::size_t mostArrays = 8;
    chart.title = OrderCharts::tr("%1: buffers after the run").arg(workloadTitle(options.workload));
    chart.whyEmpty = OrderCharts::tr("Only a scratch kernel leaves buffers to look at.");
    const Result* shown = nullptr;
    for (const Result& result : run.results)
        if (result.status() == Status::Unchecked && (shown == nullptr || options.result == run.indexOf(result)))
            shown = &result;
    if (shown == nullptr)
        return;
    chart.subtitle = titleOf(shown->point);
    chart.colourKey = {OrderCharts::tr("least"), OrderCharts::tr("greatest")};
    for (const auto& [name, array] : shown->data) {
        // A line is folded into a square.
        const std::size_t columns =
            array.shape.size() == 2 && array.shape[1] >= array.shape[0]
                ? array.shape[1]
                : std::bit_ceil(static_cast<std::size_t>(std::sqrt(static_cast<double>(array.count()))));
        if (array.count() > 0 && chart.panels.size() < mostArrays)
            chart.panels.push_back({.kind = Panel::Image,
                                    .heading = qs(name),
                                    .series = {{.name = qs(name), .key = shown->point}},
                                    .image = std::make_shared<DataArray>(array),
                                    .imageColumns = std::clamp<std::size_t>(columns, 1, array.count())});
    }
}

QString describeThread(const Arrival& arrival, std::size_t thread) {
    QStringList facts{OrderCharts::tr("Thread %1 took ticket %2").arg(thread).arg(arrival.ticket[thread])};
    if (!arrival.group.empty() && !arrival.lane.empty())
        facts << OrderCharts::tr("group %1, lane %2").arg(arrival.group[thread]).arg(arrival.lane[thread]);
    facts << (arrival.unit.empty() ? OrderCharts::tr("compute unit not told")
                                   : OrderCharts::tr("compute unit %1").arg(arrival.unit[thread]));
    return facts.join('\n');
}

} // namespace lanescope
