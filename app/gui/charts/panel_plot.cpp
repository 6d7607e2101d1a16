#include "app/gui/charts/panel_plot.h"

#include "app/gui/charts/text_elements.h"
#include "app/gui/theme.h"
#include "app/gui/wording.h"
#include "core/model/sizes.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lanescope {
namespace {

constexpr double hitRadius = 14;

/// Round values on a logarithmic axis, as many as there is room for.
class LogTicker final : public QCPAxisTicker {
public:
    using Label = std::function<QString(double)>;
    LogTicker(const QCPAxis& axis, bool binary, Label label)
        : m_axis(axis), m_binary(binary), m_label(std::move(label)) {}

private:
    int getSubTickCount(double /*step*/) override { return 0; }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return m_label(tick);
    }

    QVector<double> createTickVector(double /*step*/, const QCPRange& range) override {
        // The axes have no size yet when ticks are first made, so the room is judged from the whole chart's.
        const auto* grid = qobject_cast<QCPLayoutGrid*>(m_axis.axisRect()->layout());
        const QRect whole = m_axis.parentPlot()->viewport();
        const double room = m_axis.orientation() == Qt::Horizontal
                                ? (whole.width() / static_cast<double>(grid->columnCount()) - 60) / 44
                                : (whole.height() - 90) / 26.0;
        const double base = m_binary ? 2 : 10;
        const double steps = std::log(range.upper / range.lower) / std::log(base);
        const int stride = std::max(1, static_cast<int>(std::ceil(steps / std::max(room, 2.0))));
        std::vector<double> factors{1};
        if (!m_binary && steps < 0.8)
            factors = {1, 1.5, 2, 3, 4, 5, 7};
        else if (!m_binary && steps * 3 <= std::min(room, 9.0))
            factors = {1, 2, 5};
        QVector<double> ticks;
        const auto first = static_cast<int>(std::floor(std::log(range.lower) / std::log(base) / stride)) * stride;
        for (int power = first; std::pow(base, power) <= range.upper; power += stride)
            for (const double factor : factors)
                ticks << factor * std::pow(base, power);
        return ticks;
    }

    const QCPAxis& m_axis;
    bool m_binary;
    Label m_label;
};

/// Round values on a linear axis.
class LinearTicker final : public QCPAxisTicker {
public:
    LinearTicker(bool whole, LogTicker::Label label) : m_whole(whole), m_label(std::move(label)) {}

private:
    int getSubTickCount(double /*step*/) override { return 0; }
    double getTickStep(const QCPRange& range) override {
        return m_whole ? std::ceil(QCPAxisTicker::getTickStep(range)) : QCPAxisTicker::getTickStep(range);
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return m_label(tick);
    }

    bool m_whole;
    LogTicker::Label m_label;
};

QString describe(const Panel& panel, const ChartSeries& series, const ChartPoint& point) {
    const QString figure =
        PanelPlot::tr("%1 at %2").arg(quantity(point.value, panel.unit), placeName(panel.x, point.x));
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
        for (const ChartSeries& series : panel().series)
            addBand(series);
        for (const ChartSeries& series : panel().series) {
            QCPGraph* curve = graphOf(series, &ChartPoint::value);
            curve->setPen(penOf(series.look));
            curve->setScatterStyle(markerOf(series.look));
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
        const LogTicker::Label placeLabel = [binary](double x) {
            return binary && x >= 1 && x == std::floor(x) ? qs(formatSize(static_cast<std::uint64_t>(x)))
                                                          : quantity(x, Unit::Count);
        };
        const bool unitInTitle = panel().unit == Unit::GigaflopsPerSecond || panel().unit == Unit::GigabytesPerSecond;
        const LogTicker::Label valueLabel = [unit = unitInTitle ? Unit::Count : panel().unit](double value) {
            return quantity(value, unit);
        };

        x()->setLabel(panel().x.title);
        y()->setLabel(panel().valueTitle);
        if (panel().x.logarithmic) {
            makeLogarithmic(*x(), places, 1.1, binary, placeLabel);
        } else {
            x()->setRange(places.lower - 0.05 * places.size(), places.upper + 0.05 * places.size());
            x()->setTicker(QSharedPointer<LinearTicker>::create(whole, placeLabel));
        }
        if (panel().logarithmic) {
            makeLogarithmic(*y(), values, 1.35, false, valueLabel);
        } else {
            y()->setRange(0, 1.08 * values.upper);
            y()->setTicker(QSharedPointer<LinearTicker>::create(false, valueLabel));
        }
    }

    static void makeLogarithmic(QCPAxis& axis, QCPRange range, double leastMargin, bool binary,
                                const LogTicker::Label& label) {
        const double margin = std::max(leastMargin, std::pow(range.upper / range.lower, 0.05));
        axis.setScaleType(QCPAxis::stLogarithmic);
        axis.setRange(range.lower / margin, range.upper * margin);
        axis.setTicker(QSharedPointer<LogTicker>::create(axis, binary, label));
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
    default: return makeOrderPlot(panel, axes);
    }
}

} // namespace lanescope
