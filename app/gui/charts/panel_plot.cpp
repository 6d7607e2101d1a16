#include "app/gui/charts/panel_plot.h"

#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/text_elements.h"
#include "core/model/sizes.h"

#include "app/gui/charts/tickers.h"
#include <algorithm>
#include <bit>
#include <cmath>

namespace lanescope {
namespace {

constexpr double hitRadius = 14;

/// Beyond this many points, lines are thin and bare: a wider pen takes a hundred times as long to draw.
constexpr std::size_t mostDecoratedPoints = 1000;

QString describe(const Panel& panel, const ChartSeries& series, const ChartPoint& point) {
    const QString figure = PanelPlot::tr("%1 at %2")
                               .arg(quantity(point.value, panel.unit),
                                    placeName(panel.x, point.x) +
                                        (point.size > 0 ? ", " + placeName({}, static_cast<double>(point.size)) : ""));
    if (point.low == point.high)
        return series.name + '\n' + figure;
    return series.name + '\n' + figure + '\n' +
           PanelPlot::tr("quartiles %1 to %2").arg(quantity(point.low, panel.unit), quantity(point.high, panel.unit));
}

class CurvesPlot final : public PanelPlot {
public:
    CurvesPlot(const Panel& drawn, QCPAxisRect& rect) : PanelPlot(drawn, rect) {
        setUpAxes();
        if (panel().reference) {
            auto* line = plot()->addGraph(x(), y());
            line->setPen(QPen(Theme::current().outline, 1.5));
            line->setData({x()->range().lower, x()->range().upper}, {*panel().reference, *panel().reference});
        }
        std::size_t points = 0;
        for (const ChartSeries& series : panel().series)
            points += series.points.size();
        const bool dense = points > mostDecoratedPoints;
        for (const ChartSeries& series : panel().series)
            if (!dense && series.look.line != Qt::NoPen)
                addBand(series);
        for (const ChartSeries& series : panel().series) {
            QCPGraph* curve = graphOf(series, &ChartPoint::value);
            curve->setAntialiased(!dense);
            curve->setAntialiasedScatters(!dense);
            curve->setPen(dense ? QPen(colourOf(series.look), 0, series.look.line) : penOf(series.look));
            if (!dense)
                curve->setScatterStyle(markerOf(series.look));
            else if (series.look.line == Qt::NoPen)
                curve->setScatterStyle({QCPScatterStyle::ssPlus, colourOf(series.look), 3});
        }
        m_ring = plot()->addGraph(x(), y());
        m_ring->setLineStyle(QCPGraph::lsNone);
        m_ring->setScatterStyle({QCPScatterStyle::ssCircle, QPen(Theme::current().text, 1.6), Qt::NoBrush, 15});
    }

    std::optional<Hit> hitAt(QPointF pixel) const override {
        std::optional<Hit> nearest;
        double least = hitRadius;
        for (const ChartSeries& series : panel().series)
            for (const ChartPoint& point : series.points)
                if (const double distance = QLineF(pixel, pixelOf(coordinatesOf(point))).length(); distance < least) {
                    least = distance;
                    nearest = {describe(panel(), series, point), point.result};
                }
        return nearest;
    }

    std::optional<QPointF> positionOf(std::size_t result) const override {
        const auto points = pointsOf(result);
        return points.empty() ? std::nullopt : std::optional(pixelOf(points.front()));
    }

    void highlight(std::optional<std::size_t> result) override {
        m_ring->data()->clear();
        for (const QPointF point : result ? pointsOf(*result) : std::vector<QPointF>())
            m_ring->addData(point.x(), point.y());
    }

private:
    static QPointF coordinatesOf(const ChartPoint& point) { return {point.x, point.value}; }

    std::vector<QPointF> pointsOf(std::size_t result) const {
        std::vector<QPointF> found;
        for (const ChartSeries& series : panel().series)
            for (const ChartPoint& point : series.points)
                if (point.result == result)
                    found.push_back(coordinatesOf(point));
        return found;
    }

    QCPGraph* graphOf(const ChartSeries& series, double ChartPoint::* value) {
        QCPGraph* graph = plot()->addGraph(x(), y());
        graph->setAdaptiveSampling(false);
        for (const ChartPoint& point : series.points)
            graph->addData(point.x, point.*value);
        return graph;
    }

    void addBand(const ChartSeries& series) {
        QColor tint = colourOf(series.look);
        tint.setAlpha(45);
        QCPGraph* low = graphOf(series, &ChartPoint::low);
        QCPGraph* high = graphOf(series, &ChartPoint::high);
        low->setPen(Qt::NoPen);
        high->setPen(Qt::NoPen);
        high->setBrush(tint);
        high->setChannelFillGraph(low);
    }

    void setUpAxes() {
        QCPRange places(qQNaN(), qQNaN());
        QCPRange values(panel().reference.value_or(qQNaN()), panel().reference.value_or(qQNaN()));
        bool binary = true;
        bool whole = true;
        for (const ChartSeries& series : panel().series)
            for (const ChartPoint& point : series.points) {
                places.expand(point.x);
                values.expand(point.low);
                values.expand(point.high);
                binary = binary && std::exp2(std::round(std::log2(point.x))) == point.x;
                whole = whole && point.x == std::floor(point.x);
            }
        const TickLabel placeLabel = [binary](double x) {
            return binary && x >= 1 && x == std::floor(x) ? qs(formatSize(static_cast<std::uint64_t>(x)))
                                                          : quantity(x, Unit::Count);
        };
        const bool unitInTitle = panel().unit == Unit::GigaflopsPerSecond || panel().unit == Unit::GigabytesPerSecond;
        const TickLabel valueLabel = [unit = unitInTitle ? Unit::Count : panel().unit](double value) {
            return quantity(value, unit);
        };

        x()->setLabel(panel().x.title);
        y()->setLabel(panel().valueTitle);
        if (panel().x.logarithmic)
            makeLogarithmic(*x(), places, 1.1, binary, placeLabel);
        else
            makeLinear(*x(), {places.lower - 0.05 * places.size(), places.upper + 0.05 * places.size()}, whole,
                       placeLabel);
        if (panel().logarithmic)
            makeLogarithmic(*y(), values, 1.35, false, valueLabel);
        else
            makeLinear(*y(), {0, 1.08 * values.upper}, false, valueLabel);
    }

    QCPGraph* m_ring = nullptr;
};

/// One bar for each series, from zero, with its value written beside it.
class BarsPlot final : public PanelPlot {
public:
    BarsPlot(const Panel& drawn, QCPAxisRect& rect) : PanelPlot(drawn, rect) {
        const auto names = QSharedPointer<QCPAxisTickerText>::create();
        double longest = 0;
        for (const ChartSeries& series : panel().series) {
            const auto place = static_cast<double>(m_bars.size());
            names->addTick(place, series.name);
            longest = std::max(longest, series.points.front().high);
            addBar(series, place);
        }
        const auto count = static_cast<double>(m_bars.size());
        const double spare = panel().valueTitle.isEmpty() ? 0 : std::max(0.0, 5 - count) / 2; // keeps a few bars slim
        y()->setTicker(names);
        y()->setTickLabelColor(Theme::current().text);
        y()->setRangeReversed(true);
        y()->setRange(-0.6 - spare, count - 0.4 + spare);
        y()->grid()->setVisible(false);
        y()->setBasePen(QPen(Theme::current().outline));
        x()->setRange(0, longest);
        x()->setVisible(false);
        axes().setMinimumMargins({0, 2, 92, 6}); // room for the longest bar's value
    }

    std::optional<Hit> hitAt(QPointF pixel) const override {
        const auto index = static_cast<std::size_t>(std::lround(y()->pixelToCoord(pixel.y())));
        if (!axes().outerRect().contains(pixel.toPoint()) || index >= panel().series.size())
            return std::nullopt;
        const ChartSeries& series = panel().series[index];
        return Hit{describe(panel(), series, series.points.front()), series.points.front().result};
    }

    std::optional<QPointF> positionOf(std::size_t result) const override {
        for (std::size_t i = 0; i < m_bars.size(); ++i)
            if (const ChartPoint& point = panel().series[i].points.front(); point.result == result)
                return pixelOf({point.value / 2, static_cast<double>(i)});
        return std::nullopt;
    }

    void highlight(std::optional<std::size_t> result) override {
        for (std::size_t i = 0; i < m_bars.size(); ++i)
            m_bars[i]->setPen(result && panel().series[i].points.front().result == result
                                  ? QPen(Theme::current().text, 1.6)
                                  : Qt::NoPen);
    }

private:
    void addBar(const ChartSeries& series, double place) {
        const ChartPoint& point = series.points.front();
        QColor fill = colourOf(series.look);
        fill.setAlpha(series.look.line == Qt::DotLine || series.look.line == Qt::DashDotLine ? 130 : 255);
        auto* bar = new QCPBars(y(), x());
        bar->setData({place}, {point.value});
        bar->setWidth(0.62);
        bar->setPen(Qt::NoPen);
        bar->setBrush(fill);
        m_bars.push_back(bar);

        auto* quartiles = new QCPCurve(x(), y());
        quartiles->setData({point.low, point.high}, {place, place});
        quartiles->setPen(QPen(Theme::current().text, 1.2));

        auto* label = new QCPItemText(plot());
        label->setClipToAxisRect(false);
        label->position->setType(QCPItemPosition::ptPlotCoords);
        label->position->setAxes(x(), y());
        label->position->setCoords(point.high, place);
        label->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        label->setPadding({6, 0, 0, 0});
        label->setFont(chartFont(11, QFont::Medium));
        label->setColor(Theme::current().text);
        label->setText(quantity(point.value, panel().unit));
    }

    std::vector<QCPBars*> m_bars;
};

} // namespace

PanelPlot::PanelPlot(const Panel& panel, QCPAxisRect& axes) : m_panel(panel), m_axes(axes) {
    const Theme& theme = Theme::current();
    axes.setMinimumMargins({0, 8, 12, 0});
    for (QCPAxis* axis : {x(), y()}) {
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
        axis->grid()->setPen(QPen(theme.border));
        axis->grid()->setZeroLinePen(Qt::NoPen);
        axis->setBasePen(axis == x() ? QPen(theme.outline) : Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setPadding(1);
        axis->setTickLabelFont(chartFont(11));
        axis->setTickLabelColor(theme.muted);
        axis->setLabelFont(chartFont(11, QFont::Medium));
        axis->setLabelColor(theme.muted);
        axis->setLabelPadding(4);
    }
}

std::unique_ptr<PanelPlot> PanelPlot::make(const Panel& panel, QCPAxisRect& axes) {
    switch (panel.kind) {
    case Panel::Curves: return std::make_unique<CurvesPlot>(panel, axes);
    case Panel::Bars: return std::make_unique<BarsPlot>(panel, axes);
    case Panel::Picture: return makePicturePlot(panel, axes);
    case Panel::Image:
    case Panel::Order:
    case Panel::OrderMap: return makeOrderPlot(panel, axes);
    default: return makeSpanPlot(panel, axes);
    }
}

} // namespace lanescope
