#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_list.h"
#include "core/analysis/speedup.h"

namespace lanescope {
namespace {

void buildSummaryChart(Chart& chart, const Run& run, const ChartOptions& /*options*/) {
    struct Measure {
        QString heading;
        const char* column;
        Unit unit;
        std::optional<double> (DeviceSummary::*value)() const;
        const Result* DeviceSummary::* source;
    };
    const std::array measures{Measure{Charts::tr("%1: bandwidth"), "gbps", Unit::GigabytesPerSecond,
                                      &DeviceSummary::gbps, &DeviceSummary::bandwidth},
                              Measure{Charts::tr("%1: arithmetic"), "gflops", Unit::GigaflopsPerSecond,
                                      &DeviceSummary::gflops, &DeviceSummary::rate},
                              Measure{Charts::tr("%1: transfers"), "transfer_gbps", Unit::GigabytesPerSecond,
                                      &DeviceSummary::transferGbps, &DeviceSummary::bandwidth}};

    chart.title = Charts::tr("What each device can do");
    chart.whyEmpty =
        Charts::tr("The quick tour measures each device's bandwidth, arithmetic and transfers, in under a minute.");
    const DeviceNames names(run.devices);
    QStringList precisions;
    for (const Measure& measure : measures) {
        Panel panel{.plot = Bars{{.column = measure.column, .unit = measure.unit, .logarithmic = false}}};
        for (const DeviceSummary& summary : summariseDevices(run))
            if (const auto value = (summary.*measure.value)()) {
                const Result* source = summary.*measure.source;
                panel.heading = measure.heading.arg(workloadTitle(source->point.workload));
                precisions << qs(nameOf(source->point.precision));
                panel.series.push_back({.name = names(summary.device->id),
                                        .key = source->point,
                                        .look = {.colour = names.colour(summary.device->id)},
                                        .points = {{source->point.n(), *value, *value, *value, run.indexOf(*source)}}});
            }
        if (!panel.series.empty())
            chart.panels.push_back(std::move(panel));
    }
    precisions.removeDuplicates();
    chart.subtitle = Charts::tr("What real workloads reach, which may be well below a device's limits") + " · " +
                     precisions.join(", ") + " · " + titleOf(TimeBase::Kernel);
}

} // namespace

const ChartSpec summaryChart{.id = "summary",
                             .title = QT_TRANSLATE_NOOP("Charts", "Summary"),
                             .subject = ChartSpec::WholeRun,
                             .build = buildSummaryChart};

} // namespace lanescope
