#include "app/gui/charts/plots/panel_plot.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/plots/text_elements.h"
#include <algorithm>
#include <bit>
#include <cmath>

namespace lanescope {

QString PanelPlot::describe(const Scales& scales, const ChartSeries& series, const ChartPoint& point) {
    const QString figure = tr("%1 at %2")
                               .arg(quantity(point.value, scales.unit),
                                    placeName(scales.x, point.x) +
                                        (point.size > 0 ? ", " + placeName({}, static_cast<double>(point.size)) : ""));
    if (point.low == point.high)
        return series.name + '\n' + figure;
    return series.name + '\n' + figure + '\n' +
           tr("quartiles %1 to %2").arg(quantity(point.low, scales.unit), quantity(point.high, scales.unit));
}

PanelPlot::PanelPlot(const Panel& panel, QCPAxisRect& axes, Zooming zooming)
    : m_panel(panel), m_axes(axes), m_zooming(zooming) {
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
    auto plot = std::visit([&](const auto& content) { return makePlot(panel, content, axes); }, panel.plot);
    plot->m_wholeX = plot->x()->range();
    plot->m_wholeY = plot->y()->range();
    plot->m_titleOfY = plot->y()->label();
    return plot;
}

void PanelPlot::fit() {
    const bool titleFits = QFontMetrics(y()->labelFont()).horizontalAdvance(m_titleOfY) <= axes().height() + scaled(24);
    y()->setLabel(titleFits ? m_titleOfY : "");
    for (const auto& [axis, interval] : {std::pair(x(), panel().zoom.x), {y(), panel().zoom.y}})
        axis->setRange(interval ? QCPRange(interval->lower, interval->upper) : wholeOf(axis));
}

std::optional<Interval> PanelPlot::between(const QCPAxis& axis, double fromPixel, double toPixel) const {
    const bool logarithmic = axis.scaleType() == QCPAxis::stLogarithmic;
    const auto along = [=](double value) { return logarithmic ? std::log(value) : value; };
    const auto back = [=](double place) { return logarithmic ? std::exp(place) : place; };
    const QCPRange whole(along(wholeOf(&axis).lower), along(wholeOf(&axis).upper));
    QCPRange range(along(axis.pixelToCoord(fromPixel)), along(axis.pixelToCoord(toPixel)));
    constexpr double finestShare = 0.07; // of the value, which labels of three digits can still divide
    const double finest = m_zooming == Zooming::Cells ? 8
                          : logarithmic               ? finestShare
                                                      : finestShare * std::abs(range.center());
    const double size = std::max({range.size(), finest, 1e-7 * whole.size()});
    if (!(size < 0.999 * whole.size()))
        return std::nullopt;
    range = QCPRange(range.center() - size / 2, range.center() + size / 2).bounded(whole.lower, whole.upper);
    return Interval{back(range.lower), back(range.upper)};
}

Zoom PanelPlot::zoomTo(const QRectF& area) const {
    if (!canZoom())
        return {};
    return {between(*x(), area.left(), area.right()),
            m_zooming == Zooming::Sideways ? panel().zoom.y : between(*y(), area.top(), area.bottom())};
}

Zoom PanelPlot::pannedBy(QPointF pixels) const {
    const auto moved = [&](const QCPAxis& axis, double by) {
        return between(axis, axis.coordToPixel(axis.range().lower) - by, axis.coordToPixel(axis.range().upper) - by);
    };
    return canZoom() ? Zoom{moved(*x(), pixels.x()), moved(*y(), pixels.y())} : Zoom();
}

} // namespace lanescope
