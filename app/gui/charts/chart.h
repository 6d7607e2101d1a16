#pragma once

// What a chart shows, as plain values. The window, the exports and a chart's CSV all draw on the same one.

#include "core/analysis/arrival.h"
#include "core/analysis/speedup.h"
#include "core/model/units.h"

#include <QStringList>

#include <QImage>
#include <memory>

namespace lanescope {

enum class ChartId {
    Time,
    Rate,
    Bandwidth,
    Speedup,
    Cycles,
    Scaling,
    Roofline,
    Phases,
    Timeline,
    Histogram,
    Order,
    OrderMap,
    Units,
    Summary,
    Tuning,
    Image,
    ImageWork,
    ImageDifference
};

constexpr auto enumNames(ChartId) {
    return names("time", "rate", "bandwidth", "speedup", "cycles", "scaling", "roofline", "phases", "timeline",
                 "histogram", "order", "order-map", "units", "summary", "tuning", "image", "image-work",
                 "image-difference");
}

enum class TimingChoice { Kernel, Total, Both };

constexpr auto enumNames(TimingChoice) {
    return names("kernel", "total", "both");
}

std::vector<TimeBase> basesOf(TimingChoice choice);

struct ChartOptions {
    std::string workload; ///< empty: the first in the run that suits the chart
    TimingChoice timing = TimingChoice::Kernel;
    Baseline baseline;
    std::optional<Axis> axis;          ///< empty: whichever suits the run
    std::optional<std::size_t> result; ///< for a chart of one result; empty: the last that has the most to show
};

/// A colour for each device, a marker for each variant, and a line style for each precision and timing.
struct Look {
    std::optional<std::size_t> colour; ///< empty: the colour of text, for a legend entry that is about no one device
    std::optional<std::size_t> marker;
    Qt::PenStyle line = Qt::NoPen;
};

struct ChartPoint {
    double x = 0;
    double value = 0;
    double low = 0; ///< the quartiles; both equal `value` where there are none
    double high = 0;
    std::optional<std::size_t> result; ///< its index in the run; empty on a line that is there to compare with
    std::uint64_t size = 0;            ///< where neither x nor the series' key tells it
};

struct ChartSeries {
    QString name;
    Point key;
    TimeBase base = TimeBase::Kernel;
    Look look;
    std::vector<ChartPoint> points;
    std::string column; ///< what the values are called in CSV, if not as the panel's
};

struct XAxis {
    std::string name = "size"; ///< in CSV
    QString title;
    bool logarithmic = true;
    Unit unit = Unit::Count;
};

struct Segment {
    QString name;
    double start = 0;
    double end = 0;
    std::size_t colour = 0;
    std::optional<std::uint32_t> group; ///< in place of a name
};

struct SpanRow {
    QString name;
    Point key;
    std::vector<Segment> segments; ///< at least one
    QString after;                 ///< written to its right
    std::optional<std::size_t> result;
};

/// One pair of axes.
struct Panel {
    enum Kind { Curves, Bars, Order, OrderMap, Spans, Histogram, Image, Picture, Message };

    Kind kind = Curves;
    QString heading;
    XAxis x;
    QString valueTitle; ///< for a Message, its text
    std::string column; ///< what the values are called in CSV
    Unit unit = Unit::Count;
    bool logarithmic = true;
    std::optional<double> reference; ///< a value to mark with a line
    std::vector<ChartSeries> series; ///< for an order or spans they have no points, and only say what is drawn
    std::vector<SpanRow> rows;
    QImage picture; ///< `image`, as it is drawn
    std::shared_ptr<const DataArray> image;
    std::size_t imageColumns = 1;
    std::shared_ptr<const Arrival> arrival;
};

struct LegendEntry {
    QString text;
    Look look;
};

struct Chart {
    ChartId id = ChartId::Time;
    QString title;
    QString subtitle;
    QStringList notes; ///< devices, drivers and version, so that an exported chart stands alone
    std::vector<Panel> panels;
    std::vector<LegendEntry> legend;
    QStringList colourKey; ///< the two ends of the colour scale, if there is one
    QString whyEmpty;      ///< shown when there are no panels
};

Chart buildChart(ChartId id, const Run& run, const ChartOptions& options);

/// A recorded order of threads.
struct ThreadOrder {
    ChartSeries series; ///< its name, key and look
    QString shared;     ///< what the names leave out
    std::shared_ptr<const Arrival> arrival;
};

constexpr std::size_t mostThreadOrders = 12;
std::vector<ThreadOrder> threadOrdersIn(const Run& run);
bool isOfLaunches(ChartId id);
bool isOfImages(ChartId id);
/// For a caller that has the run's launches at hand.
Chart buildLaunchChart(ChartId id, const Run& run, const std::vector<ThreadOrder>& launches);
/// Its ticket, group, lane and compute unit.
QString describeThread(const Arrival& arrival, std::size_t thread);

/// The charts of the Benchmark page that have something to draw for a workload, the most telling first.
std::vector<ChartId> suitableCharts(const Run& run, const ChartOptions& options);
/// "size 64k" or "stride 16".
QString placeName(const XAxis& axis, double x);
/// A word or two, for a list of charts.
QString titleOf(ChartId id);
/// A param's translated title, or the meaning of the size.
QString axisTitle(std::string_view workload, const Axis& axis);

/// A workload's translated title, or its id if this version does not know it.
QString workloadTitle(std::string_view id);

} // namespace lanescope
