#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/plots/panel_plot.h"
#include "app/gui/charts/plots/text_elements.h"
#include "app/gui/charts/plots/tickers.h"

namespace lanescope {
namespace {

/// Bars that count samples, and a line at the panel's reference.
class HistogramPlot final : public PanelPlot {
public:
    HistogramPlot(const Panel& drawn, const Histogram& content, QCPAxisRect& rect)
        : PanelPlot(drawn, rect),
          m_scales(content.scales),
          m_bars(drawn.series.front().points),
          m_width(m_bars[1].x - m_bars[0].x) {
        auto* bars = new QCPBars(x(), y());
        for (const ChartPoint& bar : m_bars)
            bars->addData(bar.x, bar.value);
        bars->setWidth(0.88 * m_width);
        bars->setPen(Qt::NoPen);
        bars->setBrush(colourOf(panel().series.front().look));
        const double top = 1.1 * std::ranges::max(m_bars, {}, &ChartPoint::value).value;
        auto* median = new QCPCurve(x(), y());
        median->setData(QVector<double>(2, m_scales.reference.value_or(0)), {0, top});
        median->setPen(QPen(Theme::current().text, 1.4));
        x()->setLabel(m_scales.x.title);
        y()->setLabel(m_scales.valueTitle);
        makeLinear(*x(), {m_bars.front().x - m_width, m_bars.back().x + m_width}, false,
                   [unit = m_scales.x.unit](double value) { return quantity(value, unit); });
        makeLinear(*y(), {0, top}, true, [](double count) { return QString::number(count); });
    }

    std::optional<Hit> hitAt(QPointF pixel) const override {
        const auto index =
            static_cast<std::size_t>(std::lround((x()->pixelToCoord(pixel.x()) - m_bars.front().x) / m_width));
        if (!axes().rect().contains(pixel.toPoint()) || index >= m_bars.size())
            return std::nullopt;
        return Hit{PanelPlot::tr("Samples near %1: %2")
                       .arg(quantity(m_bars[index].x, m_scales.x.unit))
                       .arg(m_bars[index].value)};
    }

private:
    const Scales& m_scales;
    const std::vector<ChartPoint>& m_bars;
    double m_width;
};

} // namespace

std::unique_ptr<PanelPlot> makePlot(const Panel& panel, const Histogram& content, QCPAxisRect& axes) {
    return std::make_unique<HistogramPlot>(panel, content, axes);
}

} // namespace lanescope
