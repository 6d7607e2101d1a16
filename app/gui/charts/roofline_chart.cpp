#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_list.h"
#include "core/analysis/verdict.h"
#include "core/model/strings.h"

namespace lanescope {
namespace {

/// Its ridge, where memory gives way to arithmetic, and one end on each side of the results.
ChartSeries roofOf(const DeviceInfo& device, const QString& name, Scalar precision, double leftmost, double rightmost) {
    const double bandwidth = *device.ceilings[Ceiling::Bandwidth];
    const double peak = *device.ceilings[specOf(precision).peak];
    ChartSeries roof{.name = Charts::tr("%1, measured limit in %2").arg(name, qs(nameOf(precision))),
                     .key = {.device = device.id, .size = 0, .precision = precision},
                     .column = "roof"};
    for (const double x : {std::min(leftmost, peak / bandwidth / 8) / 2, peak / bandwidth,
                           std::max(rightmost, 4 * peak / bandwidth) * 2}) {
        const double value = std::min(peak, x * bandwidth);
        roof.points.push_back({x, value, value, value});
    }
    return roof;
}

bool hasRoof(const Run& run, const Result& result) {
    const Ceilings& ceilings = run.deviceOf(result.point).ceilings;
    return result.timing() != nullptr && result.work.flops > 0 && result.work.bytes > 0 &&
           ceilings[Ceiling::Bandwidth] && peakFor(result, run.deviceOf(result.point));
}

void buildRooflineChart(Chart& chart, const Run& run, const ChartOptions& options) {
    chart.title = run.purpose == Purpose::Tour ? Charts::tr("Roofline")
                                               : Charts::tr("%1: roofline").arg(workloadTitle(options.workload));
    chart.subtitle = Charts::tr("Under the slope memory is the limit, and under the flat part arithmetic. A point "
                                "well above the slope may have been served from a cache.");
    chart.whyEmpty = Charts::tr(
        "A roofline needs results that count FLOP and bytes, from a device whose limits have been measured.");

    std::map<std::tuple<std::string, Scalar, QString>, ChartSeries> groups;
    std::set<decltype(groups)::key_type> leftOut;
    const DeviceNames names(run.devices);
    const auto limitName = [&](const Point& key) {
        return Charts::tr("%1 limit, %2").arg(names(key.device), qs(nameOf(key.precision)));
    };
    std::vector<QString> flavours;
    std::set<double> intensities;
    for (const Result& result : run.results) {
        const Point& point = result.point;
        if ((run.purpose != Purpose::Tour && point.workload != options.workload) || !hasRoof(run, result))
            continue;
        const QString flavour = run.purpose == Purpose::Tour ? workloadTitle(point.workload) : qs(point.variant);
        if (groups.size() == mostSeries && !groups.contains({point.device, point.precision, flavour})) {
            leftOut.emplace(point.device, point.precision, flavour);
            continue;
        }
        addOnce(flavours, flavour);
        ChartSeries& series = groups[{point.device, point.precision, flavour}];
        if (series.points.empty())
            series = {.name = names(point.device) + ' ' + flavour + ' ' + qs(nameOf(point.precision)),
                      .key = {point.workload, point.variant, point.device, 0, point.precision},
                      .look = {names.colour(point.device),
                               static_cast<std::size_t>(std::ranges::find(flavours, flavour) - flavours.begin())},
                      .entries = {flavour, limitName(point)}};
        const double rate = gigaflops(result, TimeBase::Kernel).value_or(0);
        series.points.push_back(
            {result.work.flops / result.work.bytes, rate, rate, rate, run.indexOf(result), point.size});
        intensities.insert(series.points.back().x);
    }
    if (groups.empty())
        return;
    if (!leftOut.empty())
        chart.subtitle = leftOutNote(groups.size() + leftOut.size());

    Panel panel{.plot = Curves{{.x = {"intensity", Charts::tr("FLOP per byte")},
                                .valueTitle = Charts::tr("GFLOP/s"),
                                .column = "gflops",
                                .unit = Unit::GigaflopsPerSecond}}};
    std::set<std::pair<std::string, Scalar>> roofed;
    for (auto& [key, series] : groups) {
        const DeviceInfo& device = run.deviceOf(series.key);
        if (roofed.emplace(device.id, series.key.precision).second) {
            ChartSeries roof =
                roofOf(device, names(device.id), series.key.precision, *intensities.begin(), *intensities.rbegin());
            roof.look = {series.look.colour,
                         {},
                         specOf(series.key.precision).peak == Ceiling::FlopsF32 ? Qt::SolidLine : Qt::DashLine};
            roof.look.run = names.runIndex(device.id);
            roof.entries = {limitName(series.key)};
            chart.legend.push_back({limitName(series.key), roof.look});
            panel.series.push_back(std::move(roof));
        }
        panel.series.push_back(std::move(series));
    }
    for (std::size_t marker = 0; const QString& flavour : flavours)
        chart.legend.push_back({flavour, {.marker = marker++}});
    chart.panels.push_back(std::move(panel));
}

} // namespace

const ChartSpec rooflineChart{.id = "roofline",
                              .title = QT_TRANSLATE_NOOP("Charts", "Roofline"),
                              .suits =
                                  [](const ChartData& data) {
                                      return data.ifSweepHas(Rank::Explanation,
                                                             std::bind_front(hasRoof, std::cref(data.run)));
                                  },
                              .build = buildRooflineChart};

} // namespace lanescope
