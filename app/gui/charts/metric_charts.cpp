// The charts of a figure against the size or a param.

#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_builders.h"
#include "core/model/sizes.h"
#include "kernels/catalogue.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace lanescope {
namespace {

/// A figure that follows from a result and one of its times.
struct Metric {
    QString title;
    const char* column;
    Unit unit;
    std::function<double(const Result&, Seconds, TimeBase)> value; ///< 0 where there is none
};

Qt::PenStyle lineFor(bool secondPrecision, bool secondTiming) {
    if (secondTiming)
        return secondPrecision ? Qt::DashDotLine : Qt::DotLine;
    return secondPrecision ? Qt::DashLine : Qt::SolidLine;
}

class MetricChart {
    Q_DECLARE_TR_FUNCTIONS(MetricChart)

public:
    MetricChart(const Run& run, const ChartOptions& options)
        : m_run(run),
          m_workload(options.workload),
          m_spec(findWorkload(catalogue(), m_workload)),
          m_axis(options.axis ? *options.axis : naturalAxis(run, m_workload)),
          m_series(seriesOf(run, m_workload, m_axis)),
          m_namer(m_series),
          m_bases(basesOf(options.timing)),
          m_baseline(options.baseline) {
        std::erase_if(m_series,
                      [](const Series& series) { return std::ranges::none_of(series.results, &Result::timing); });
        for (const Series& series : m_series) {
            assignMarker(series.key);
            m_precisions.insert(series.key.precision);
            for (const Result* result : series.results)
                if (result->timing() != nullptr)
                    m_places.insert(*m_axis.of(result->point));
        }
    }

    void build(Chart& chart) const {
        const std::vector<Metric> metrics = metricsOf(chart.id);
        for (const Metric& metric : metrics)
            if (Panel panel = panelOf(metric); !panel.series.empty()) {
                panel.reference = chart.id == ChartId::Speedup ? std::optional(1.0) : std::nullopt;
                if (panel.kind == Panel::Bars)
                    panel.heading = tr("%1, at %2").arg(metric.title, placeName(panel.x, *m_places.begin()));
                else if (metrics.size() > 1 || chart.id == ChartId::Speedup)
                    panel.heading = std::exchange(panel.valueTitle, {});
                chart.panels.push_back(std::move(panel));
            }
        chart.title = tr("%1: %2").arg(workloadTitle(m_workload), titleOf(chart.id));
        QStringList facts{qs(m_namer.shared()),
                          m_bases.size() > 1 ? tr("kernel only and with transfers")
                                             : lanescope::titleOf(m_bases.front()),
                          tr("medians, with quartiles")};
        facts.removeAll(QString());
        chart.subtitle = facts.join(" · ");
        chart.whyEmpty = m_series.empty() ? tr("Measurements appear here as they arrive.")
                         : chart.id == ChartId::Speedup
                             ? tr("A speed-up needs a baseline. Run the CPU too, or choose another baseline.")
                         : chart.id == ChartId::Cycles ? tr("This run does not say how fast the host's clock is.")
                                                       : tr("This workload does not count that.");
        if (!chart.panels.empty() && chart.panels.front().kind == Panel::Curves)
            chart.legend = legend();
    }

private:
    static QString titleOf(ChartId id) {
        switch (id) {
        case ChartId::Rate: return tr("arithmetic rate");
        case ChartId::Bandwidth: return tr("bandwidth");
        case ChartId::Speedup: return tr("speed-up");
        case ChartId::Cycles: return tr("host clock cycles");
        default: return tr("time");
        }
    }

    std::vector<Metric> metricsOf(ChartId id) const {
        const auto rate = [](double Work::* amount) {
            return [amount](const Result& result, Seconds seconds, TimeBase) {
                return result.work.*amount / seconds / 1e9;
            };
        };
        const double hertz = m_run.machine.cycleHz.value_or(0);
        const int dimensions = m_spec != nullptr ? m_spec->sizeDimensions : 1;
        switch (id) {
        case ChartId::Rate: return {{tr("GFLOP/s"), "gflops", Unit::GigaflopsPerSecond, rate(&Work::flops)}};
        case ChartId::Bandwidth: return {{tr("GB/s"), "gbps", Unit::GigabytesPerSecond, rate(&Work::bytes)}};
        case ChartId::Speedup:
            return {
                {tr("Speed-up against %1").arg(translated(speedups(m_bases.front()).name(m_workload).value_or(Text()))),
                 "speedup", Unit::Ratio, [this](const Result& result, Seconds seconds, TimeBase base) {
                     return speedups(base).of(result).value_or(0) * secondsOf(result, base).value_or(0) / seconds;
                 }}};
        case ChartId::Cycles:
            return {{tr("Cycles per element"), "cycles_per_element", Unit::Count,
                     [=](const Result& result, Seconds seconds, TimeBase) {
                         return seconds * hertz / std::pow(result.point.size, dimensions);
                     }},
                    {tr("Cycles in all"), "cycles", Unit::Count,
                     [=](const Result&, Seconds seconds, TimeBase) { return seconds * hertz; }}};
        default:
            return {{tr("Time per run"), "seconds", Unit::Seconds,
                     [](const Result&, Seconds seconds, TimeBase) { return seconds; }}};
        }
    }

    const Speedups& speedups(TimeBase base) const {
        std::optional<Speedups>& made = m_speedups[static_cast<std::size_t>(base)];
        return made ? *made : made.emplace(m_run, m_baseline, base);
    }

    std::optional<ChartPoint> pointOf(const Result& result, const Metric& metric, TimeBase base) const {
        const auto seconds = secondsOf(result, base);
        const double value = seconds ? metric.value(result, *seconds, base) : 0;
        if (!seconds || !(value > 0) || !std::isfinite(value))
            return std::nullopt;
        const Samples& kernel = result.timing()->kernel;
        const auto at = [&](Seconds quartile) {
            const Seconds shifted = *seconds + (quartile - kernel.median);
            return shifted > 0 ? metric.value(result, shifted, base) : value;
        };
        return ChartPoint{.x = *m_axis.of(result.point),
                          .value = value,
                          .low = std::min(at(kernel.p25), at(kernel.p75)),
                          .high = std::max(at(kernel.p25), at(kernel.p75)),
                          .result = m_run.indexOf(result)};
    }

    Panel panelOf(const Metric& metric) const {
        Panel panel{.kind = m_places.size() == 1 ? Panel::Bars : Panel::Curves,
                    .x = {m_axis.param.empty() ? "size" : m_axis.param, axisTitle(m_workload, m_axis),
                          m_axis.param.empty() || (!m_places.empty() && *m_places.begin() > 0 &&
                                                   *m_places.rbegin() >= 8 * *m_places.begin())},
                    .valueTitle = metric.title,
                    .column = metric.column,
                    .unit = metric.unit};
        for (const Series& series : m_series)
            for (const TimeBase base : m_bases) {
                const Point& key = series.key;
                const DeviceInfo& device = m_run.deviceOf(key);
                const bool second = base != m_bases.front();
                if (second && device.kind == DeviceKind::Cpu && panel.unit != Unit::Ratio)
                    continue; // it moves nothing, so its two times are one
                ChartSeries drawn{.name = qs(m_namer(key)) + (second ? ", " + lanescope::titleOf(base) : ""),
                                  .key = key,
                                  .base = base,
                                  .look = {colourIndexOf(device, m_run.devices), m_markers.at(flavourOf(key)),
                                           lineFor(key.precision != *m_precisions.begin(), second)}};
                for (const Result* result : series.results)
                    if (const auto point = pointOf(*result, metric, base))
                        drawn.points.push_back(*point);
                if (!drawn.points.empty())
                    panel.series.push_back(std::move(drawn));
            }
        return panel;
    }

    /// All that tells two series of one device and precision apart.
    QString flavourOf(Point point) const {
        point.device.clear();
        point.precision = m_series.front().key.precision;
        return qs(m_namer(point)).remove(' ' + qs(nameOf(point.precision))).trimmed();
    }

    /// `tuned` and `library` look the same in every workload, and any other variant the same in every run.
    void assignMarker(const Point& point) {
        const VariantSpec* variant = m_spec != nullptr ? m_spec->findVariant(point.variant) : nullptr;
        const VariantSpec::Role role = variant != nullptr && !variant->tf32 ? variant->role : VariantSpec::Plain;
        std::size_t marker = role == VariantSpec::Tuned ? 0 : role == VariantSpec::Library ? 1 : 2;
        if (marker == 2 && m_spec != nullptr)
            marker += variant != nullptr ? static_cast<std::size_t>(variant - m_spec->variants.data())
                                         : m_spec->variants.size();
        while (std::ranges::any_of(m_markers, [&](const auto& taken) { return taken.second == marker; }))
            ++marker;
        m_markers.emplace(flavourOf(point), marker);
    }

    /// It explains colours, markers and lines one by one, which stays short however many curves there are.
    std::vector<LegendEntry> legend() const {
        std::vector<LegendEntry> entries;
        for (const DeviceInfo& device : m_run.devices)
            if (std::ranges::any_of(m_series, [&](const Series& series) { return series.key.device == device.id; }))
                entries.push_back({device.isSplit() ? qs(device.id) : qs(device.id) + ' ' + shortNameOf(device),
                                   {.colour = colourIndexOf(device, m_run.devices), .line = Qt::SolidLine}});
        if (m_markers.size() > 1)
            for (const auto& [flavour, marker] : m_markers)
                entries.push_back({flavour, {.marker = marker}});
        if (m_precisions.size() * m_bases.size() > 1)
            for (const Scalar precision : m_precisions)
                for (const TimeBase base : m_bases) {
                    const QString text = (m_precisions.size() > 1 ? qs(nameOf(precision)) : "") + ' ' +
                                         (m_bases.size() > 1 ? lanescope::titleOf(base) : "");
                    entries.push_back({text.trimmed(),
                                       {.line = lineFor(precision != *m_precisions.begin(), base != m_bases.front())}});
                }
        return entries;
    }

    const Run& m_run;
    std::string m_workload;
    const WorkloadSpec* m_spec;
    Axis m_axis;
    std::vector<Series> m_series;
    SeriesNamer m_namer;
    std::vector<TimeBase> m_bases;
    Baseline m_baseline;
    mutable std::array<std::optional<Speedups>, 2> m_speedups; ///< made when first needed
    std::map<QString, std::size_t> m_markers;
    std::set<Scalar> m_precisions;
    std::set<double> m_places; ///< along x
};

} // namespace

void buildMetricChart(Chart& chart, const Run& run, const ChartOptions& options) {
    MetricChart(run, options).build(chart);
}

} // namespace lanescope
