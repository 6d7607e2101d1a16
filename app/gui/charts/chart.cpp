#include "app/gui/charts/chart_builders.h"

#include "app/gui/theme.h"
#include "app/gui/wording.h"
#include "kernels/catalogue.h"

#include <QCoreApplication>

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
        if (drawn.contains(device.id))
            notes << Charts::tr("%1: %2 · %3 · driver %4")
                         .arg(qs(device.id), qs(device.name), kindOf(device), qs(device.driver));
    notes << Charts::tr("Lanescope %1 · %2 · %3 · every result was checked against a reference")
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

Chart buildChart(ChartId id, const Run& run, const ChartOptions& options) {
    Chart chart{.id = id};
    if (id == ChartId::Order || id == ChartId::OrderMap)
        buildOrderChart(chart, run);
    else if (id == ChartId::Summary)
        buildSummaryChart(chart, run);
    else
        buildMetricChart(chart, run, options);
    chart.notes = notesFor(chart, run);
    return chart;
}

void buildOrderChart(Chart& chart, const Run& run) {
    constexpr std::size_t mostPanels = 12;
    const bool isMap = chart.id == ChartId::OrderMap;
    chart.title =
        isMap ? Charts::tr("Threads, coloured by when they arrived") : Charts::tr("Thread index against arrival order");
    chart.whyEmpty = Charts::tr("No order of threads has been recorded yet.");
    for (const std::string& workload : workloadsIn(run)) {
        const std::vector<Series> all = seriesOf(run, workload);
        const SeriesNamer nameOfSeries(all);
        for (const Series& series : all)
            for (const Result* result : series.results) {
                auto arrival = Arrival::of(*result);
                if (!arrival)
                    continue;
                const Point& point = result->point;
                const QString name = qs(nameOfSeries(point));
                const double share = 100 * arrival->overtakenShare();
                chart.subtitle = qs(nameOfSeries.shared());
                chart.panels.push_back(
                    {.kind = isMap ? Panel::OrderMap : Panel::Order,
                     .heading = isMap ? Charts::tr("%1 · %2 threads").arg(name, QString::number(point.size))
                                      : Charts::tr("%1 · %2% overtaken").arg(name, qs(formatNumber(share))),
                     .series = {{.name = name,
                                 .key = point,
                                 .look = {.colour = colourIndexOf(run.deviceOf(point), run.devices)}}},
                     .arrival = std::make_shared<Arrival>(std::move(*arrival))});
            }
    }
    if (chart.panels.size() > mostPanels) {
        chart.subtitle += Charts::tr(" · the first %1 of %2 launches").arg(mostPanels).arg(chart.panels.size());
        chart.panels.resize(mostPanels);
    }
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
                                        .points = {{source->point.size, *value, *value, *value,
                                                    static_cast<std::size_t>(source - run.results.data())}}});
            }
        if (!panel.series.empty())
            chart.panels.push_back(std::move(panel));
    }
    sources.removeDuplicates();
    chart.subtitle = sources.join(" · ") + " · " + titleOf(TimeBase::Kernel);
}

} // namespace lanescope
