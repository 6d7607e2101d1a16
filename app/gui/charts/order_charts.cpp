// The charts of recorded launches, with a panel for each.

#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_list.h"
#include <QCoreApplication>
#include <algorithm>
#include <cmath>
#include <map>

namespace lanescope {
namespace {

/// Its rows are compute units where the API tells them.
Panel unitsPanel(const ThreadOrder& order) {
    const Arrival& arrival = *order.arrival;
    Panel panel{.heading = order.series.name, .series = {order.series}};
    Spans& plot = panel.plot.emplace<Spans>();
    const std::vector<GroupSpan> spans = arrival.groupSpans();
    if (spans.empty()) {
        plot.whyEmpty = Charts::tr("This API tells neither where nor when a group ran.");
        return panel;
    }
    const bool tellsUnit = !arrival.unit.empty(); // those that do also count in nanoseconds
    const double scale = tellsUnit ? 1e-9 : 1;

    plot.x = {.name = tellsUnit ? "seconds" : "ticks",
              .title = tellsUnit ? Charts::tr("Time since the first group began")
                                 : Charts::tr("Ticks of the device's clock"),
              .unit = tellsUnit ? Unit::Seconds : Unit::Count};
    plot.rowTitle = tellsUnit ? Charts::tr("Compute unit") : Charts::tr("Groups at once (units are not told)");
    std::map<std::uint32_t, SpanRow> rows;
    for (const GroupSpan& span : spans)
        rows[span.row].segments.push_back({.start = scale * span.start,
                                           .end = scale * span.end,
                                           .colour = *order.series.look.colour,
                                           .group = span.group});
    for (auto& [number, row] : rows) {
        row.name = QString::number(tellsUnit ? number : number + 1);
        row.key = order.series.key;
        plot.rows.push_back(std::move(row));
    }
    return panel;
}

template <class Plot>
Panel orderPanel(const ThreadOrder& order) {
    return {Charts::tr("%1 · %2 out of order")
                .arg(order.series.name, quantity(order.arrival->overtakenShare(), Unit::Share)),
            {order.series},
            Plot{order.arrival}};
}

void addOrderPanels(Chart& chart, const Run& run, const ChartOptions& options, Panel (*panelOf)(const ThreadOrder&)) {
    chart.whyEmpty = Charts::tr("No order of threads has been recorded yet.");
    for (const ThreadOrder& order : options.orders != nullptr ? *options.orders : threadOrdersIn(run)) {
        chart.subtitle = order.shared;
        chart.panels.push_back(panelOf(order));
    }
    if (chart.panels.size() == mostThreadOrders)
        chart.subtitle += Charts::tr(" · the first %1 launches").arg(mostThreadOrders);
}

void buildOrderChart(Chart& chart, const Run& run, const ChartOptions& options) {
    chart.title = Charts::tr("Thread index against arrival order");
    addOrderPanels(chart, run, options, orderPanel<OrderScatter>);
}

void buildOrderMapChart(Chart& chart, const Run& run, const ChartOptions& options) {
    chart.title = Charts::tr("Threads, coloured by when they arrived");
    chart.colourKey = {Charts::tr("arrived first"), Charts::tr("last")};
    addOrderPanels(chart, run, options, orderPanel<OrderMap>);
}

void buildUnitsChart(Chart& chart, const Run& run, const ChartOptions& options) {
    chart.title = Charts::tr("Which group ran where, and when");
    addOrderPanels(chart, run, options, unitsPanel);
}

} // namespace

const ChartSpec orderChart{.id = "order",
                           .title = QT_TRANSLATE_NOOP("Charts", "Index against arrival"),
                           .subject = ChartSpec::ThreadOrders,
                           .build = buildOrderChart};

const ChartSpec orderMapChart{.id = "order-map",
                              .title = QT_TRANSLATE_NOOP("Charts", "Map, in rows"),
                              .subject = ChartSpec::ThreadOrders,
                              .build = buildOrderMapChart};

const ChartSpec unitsChart{.id = "units",
                           .title = QT_TRANSLATE_NOOP("Charts", "Groups on compute units"),
                           .subject = ChartSpec::ThreadOrders,
                           .build = buildUnitsChart};

std::vector<ThreadOrder> threadOrdersIn(const Run& run) {
    const DeviceNames names(run.devices);
    std::vector<ThreadOrder> orders;
    for (const std::string& workload : workloadsIn(run)) {
        std::vector<Series> each;
        for (const Series& series : seriesOf(run, workload))
            for (const Result* result : series.results)
                if (result->data.contains("order"))
                    each.push_back({result->point, {result}});
        const SeriesNamer nameOf(each, names.namer());
        for (const Series& one : each)
            if (auto arrival = orders.size() < mostThreadOrders ? Arrival::of(*one.results.front()) : std::nullopt)
                orders.push_back(
                    {{.name = qs(nameOf(one.key)), .key = one.key, .look = {.colour = names.colour(one.key.device)}},
                     qs(nameOf.shared()),
                     std::make_shared<Arrival>(std::move(*arrival))});
    }
    return orders;
}

QString describeThread(const Arrival& arrival, std::size_t thread) {
    QStringList facts{Charts::tr("Thread %1 took ticket %2").arg(thread).arg(arrival.ticket[thread])};
    if (!arrival.group.empty() && !arrival.lane.empty())
        facts << Charts::tr("group %1, lane %2").arg(arrival.group[thread]).arg(arrival.lane[thread]);
    facts << (arrival.unit.empty() ? Charts::tr("compute unit not told")
                                   : Charts::tr("compute unit %1").arg(arrival.unit[thread]));
    return facts.join('\n');
}

} // namespace lanescope
