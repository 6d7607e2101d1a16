#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_list.h"
#include "core/analysis/scaling.h"
#include <QCoreApplication>

namespace lanescope {
namespace {

class ScalingChart {
    Q_DECLARE_TR_FUNCTIONS(ScalingChart)

public:
    ScalingChart(const Run& run, const std::string& workload)
        : m_run(run), m_workload(workload), m_jobs(scalingsIn(run, workload)) {
        keepLargestSizes(m_jobs);
    }

    void build(Chart& chart) const {
        chart.title = tr("%1: scaling").arg(workloadTitle(m_workload));
        chart.whyEmpty = tr("Split a run over several devices, or give the CPU a list of threads that starts at 1.");
        for (const DeviceInfo& device : m_run.devices)
            chart.otherDevices.insert(device.members.begin(), device.members.end());
        if (m_jobs.empty())
            return;
        const DeviceNames names(m_run.devices);
        const SeriesNamer nameOf = namerOf(m_jobs, names.namer());
        const bool overDevices = m_jobs.front().overDevices;
        const bool logarithmic = m_jobs.front().points.back().workers > 8;
        const XAxis x{overDevices ? "devices" : "threads", overDevices ? tr("Devices") : tr("Threads"), logarithmic};
        Panel speedup{.heading = tr("Speed-up"),
                      .plot = Curves{{.x = x, .column = "speedup", .unit = Unit::Ratio, .logarithmic = logarithmic}}};
        Panel efficiency{
            .heading = tr("Efficiency"),
            .plot =
                Curves{{.x = x, .column = "efficiency", .unit = Unit::Share, .logarithmic = false, .reference = 1}}};

        for (std::size_t index = 0; const Scaling& job : m_jobs) {
            const Look look{names.colour(job.key.device), m_jobs.size() > 1 ? index++ : 0, Qt::SolidLine};
            const double serial = job.serialFraction();
            const QString entry = tr("%1, %2% serial").arg(qs(nameOf(job.key)), QString::number(qRound(100 * serial)));
            const ChartSeries measured{.name = qs(nameOf(job.key)), .key = job.key, .look = look, .entries = {entry}};
            const ChartSeries fit{.name = tr("Amdahl's law, fitted"),
                                  .key = job.key,
                                  .look = {look.colour, {}, Qt::DotLine},
                                  .column = "amdahl_fit",
                                  .entries = {entry}};
            const ChartSeries ideal{.name = tr("ideal"),
                                    .key = job.key,
                                    .look = {.line = Qt::DashLine},
                                    .column = "ideal",
                                    .entries = {entry}};
            speedup.series.push_back(traced(ideal, job, [](const ScalingPoint& point) { return point.ideal; }));
            speedup.series.push_back(
                traced(fit, job, [=](const ScalingPoint& point) { return amdahlSpeedup(serial, point.ideal); }));
            speedup.series.push_back(traced(measured, job, &ScalingPoint::speedup));
            efficiency.series.push_back(traced(measured, job, &ScalingPoint::efficiency));
            chart.legend.push_back({entry, look});
        }
        chart.legend.push_back({tr("ideal"), {.line = Qt::DashLine}});
        chart.legend.push_back({tr("Amdahl's law, fitted"), {.line = Qt::DotLine}});
        chart.subtitle = qs(nameOf.shared());
        chart.panels = {speedup, efficiency};
    }

private:
    ChartSeries traced(ChartSeries series, const Scaling& job,
                       const std::function<double(const ScalingPoint&)>& valueOf) const {
        for (const ScalingPoint& point : job.points) {
            const double value = valueOf(point);
            series.points.push_back({static_cast<double>(point.workers), value, value, value});
            if (series.column.empty())
                series.points.back().result = m_run.indexOf(*point.result);
        }
        return series;
    }

    const Run& m_run;
    std::string m_workload;
    std::vector<Scaling> m_jobs;
};

} // namespace

const ChartSpec scalingChart{
    .id = "scaling",
    .title = QT_TRANSLATE_NOOP("Charts", "Scaling"),
    .suits =
        [](const ChartData& data) {
            return data.kind == ChartData::Sweep && !scalingsIn(data.run, data.workload).empty() ? Rank::Scaling
                                                                                                 : Rank::Unsuited;
        },
    .build = [](Chart& chart, const Run& run,
                const ChartOptions& options) { ScalingChart(run, options.workload).build(chart); }};

} // namespace lanescope
