#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/plots/panel_plot.h"
#include "app/gui/charts/plots/text_elements.h"
#include "app/gui/charts/plots/tickers.h"
#include <algorithm>
#include <cmath>

namespace lanescope {
namespace {

/// Rows of segments along x.
class SpansPlot final : public PanelPlot {
public:
    SpansPlot(const Panel& drawn, const Spans& content, QCPAxisRect& rect)
        : PanelPlot(drawn, rect, Zooming::Sideways), m_spans(content) {
        constexpr std::size_t mostNames = 20;
        const std::vector<SpanRow>& rows = m_spans.rows;
        const auto names = QSharedPointer<QCPAxisTickerText>::create();
        double end = 1e-9;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (rows.size() <= mostNames || i % (rows.size() / 6) == 0)
                names->addTick(static_cast<double>(i), rows[i].name);
            end = std::max(end, std::ranges::max(rows[i].segments, {}, &Segment::end).end);
        }
        y()->setTicker(names);
        y()->setTickLabelColor(Theme::current().text);
        y()->setLabel(m_spans.rowTitle);
        y()->setRangeReversed(true);
        y()->setRange(-0.6, static_cast<double>(rows.size()) - 0.4);
        y()->grid()->setVisible(false);
        x()->setLabel(m_spans.x.title);
        makeLinear(*x(), {0, end}, false,
                   [unit = m_spans.x.unit](double value) { return value == 0 ? "0" : quantity(value, unit); });
        axes().setMinimumMargins({0, 2, rows.front().after.isEmpty() ? 22 : scaled(62), 0});
        new PaintedItem(plot(), [this](QCPPainter& painter) { paint(painter); });
    }

    std::optional<Hit> hitAt(QPointF pixel) const override {
        const auto index = static_cast<std::size_t>(std::lround(y()->pixelToCoord(pixel.y())));
        if (!axes().rect().contains(pixel.toPoint()) || index >= m_spans.rows.size())
            return std::nullopt;
        const SpanRow& row = m_spans.rows[index];
        for (const Segment& segment : row.segments)
            if (areaOf(segment, index).adjusted(-1, -2, 1, 2).contains(pixel))
                return Hit{PanelPlot::tr("%1: %2").arg(segment.group ? PanelPlot::tr("Group %1").arg(*segment.group)
                                                                     : segment.name,
                                                       quantity(segment.end - segment.start, m_spans.x.unit)),
                           row.result};
        return std::nullopt;
    }

private:
    QRectF areaOf(const Segment& segment, std::size_t row) const {
        constexpr double tallest = 34;
        const QPointF left = pixelOf({segment.start, static_cast<double>(row)});
        const double height = std::clamp(0.7 * (y()->coordToPixel(1) - y()->coordToPixel(0)), 1.0, tallest);
        return {left.x(), left.y() - height / 2, std::max(0.7, x()->coordToPixel(segment.end) - left.x()), height};
    }

    void paint(QCPPainter& painter) const {
        const Theme& theme = Theme::current();
        painter.setFont(chartFont(10, QFont::Medium));
        for (std::size_t index = 0; const SpanRow& row : m_spans.rows) {
            for (std::size_t place = 0; const Segment& segment : row.segments) {
                const QRectF area = areaOf(segment, index) & QRectF(axes().rect());
                // Neighbours of one colour differ a little, so that each can be seen.
                const QColor fill = theme.devices.at(segment.colour)
                                        .lighter(m_spans.x.unit != Unit::Share && place++ % 2 == 1 ? 128 : 100);
                painter.fillRect(area, fill);
                const QString label = segment.group ? QString::number(*segment.group)
                                      : m_spans.x.unit == Unit::Share
                                          ? QString("%1%").arg(qRound(100 * (segment.end - segment.start)))
                                          : "";
                if (area.height() >= 10 && area.width() >= 7.0 * static_cast<double>(label.size()) + 4) {
                    painter.setPen(qGray(fill.rgb()) > 135 ? Qt::black : Qt::white);
                    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, label);
                }
            }
            painter.setPen(theme.text);
            painter.drawText(QRectF(axes().right() + 6, y()->coordToPixel(static_cast<double>(index++)) - 10, 60, 20),
                             Qt::AlignVCenter | Qt::TextDontClip, row.after);
        }
    }

    const Spans& m_spans;
};

/// Says why there is nothing to draw, in the place of the axes.
class MessagePlot final : public PanelPlot {
public:
    MessagePlot(const Panel& drawn, const QString& message, QCPAxisRect& rect) : PanelPlot(drawn, rect, Zooming::None) {
        x()->setVisible(false);
        y()->setVisible(false);
        new PaintedItem(plot(), [this, message](QCPPainter& painter) {
            painter.fillRect(axes().rect(), Theme::current().stripe);
            painter.setFont(chartFont(12));
            painter.setPen(Theme::current().muted);
            painter.drawText(axes().rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, message);
        });
    }

    std::optional<Hit> hitAt(QPointF /*pixel*/) const override { return std::nullopt; }
};

} // namespace

std::unique_ptr<PanelPlot> makePlot(const Panel& panel, const Spans& content, QCPAxisRect& axes) {
    if (content.rows.empty())
        return std::make_unique<MessagePlot>(panel, content.whyEmpty, axes);
    return std::make_unique<SpansPlot>(panel, content, axes);
}

} // namespace lanescope
