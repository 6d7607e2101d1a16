#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/plots/panel_plot.h"
#include "app/gui/charts/plots/text_elements.h"

namespace lanescope {
namespace {

/// One bar for each series, from zero, with its value written beside it.
class BarsPlot final : public PanelPlot {
public:
    BarsPlot(const Panel& drawn, const Bars& content, QCPAxisRect& rect)
        : PanelPlot(drawn, rect), m_scales(content.scales) {
        const auto names = QSharedPointer<QCPAxisTickerText>::create();
        double longest = 0;
        for (const ChartSeries& series : panel().series) {
            const auto place = static_cast<double>(m_bars.size());
            names->addTick(place, series.name);
            longest = std::max(longest, series.points.front().high);
            addBar(series, place);
        }
        const auto count = static_cast<double>(m_bars.size());
        const double spare = m_scales.valueTitle.isEmpty() ? 0 : std::max(0.0, 5 - count) / 2; // keeps a few bars slim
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
        return Hit{describe(m_scales, series, series.points.front()), series.points.front().result};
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
        label->setText(quantity(point.value, m_scales.unit));
    }

    const Scales& m_scales;
    std::vector<QCPBars*> m_bars;
};

} // namespace

std::unique_ptr<PanelPlot> makePlot(const Panel& panel, const Bars& content, QCPAxisRect& axes) {
    return std::make_unique<BarsPlot>(panel, content, axes);
}

} // namespace lanescope
