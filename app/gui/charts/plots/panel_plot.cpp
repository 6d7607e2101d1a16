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
    return std::visit([&](const auto& content) { return makePlot(panel, content, axes); }, panel.plot);
}

} // namespace lanescope
