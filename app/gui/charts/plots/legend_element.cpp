#include "app/gui/charts/plots/legend_element.h"
#include "app/gui/base/theme.h"

namespace lanescope {
namespace {

constexpr int textPixels = 11;
constexpr int gap = 12;

int sampleWidth(const Look& look) {
    return look.line == Qt::NoPen ? 14 : look.colour ? 18 : 32;
}

} // namespace

void drawSample(QCPPainter& painter, const Look& look, const QRectF& area) {
    const QLineF line(area.left(), area.center().y(), area.right(), area.center().y());
    QPen pen = penOf(look);
    if (look.colour && !look.marker && pen.style() == Qt::SolidLine)
        pen.setWidthF(3.5);
    painter.setPen(pen);
    painter.drawLine(line);
    markerOf(look).applyTo(&painter, pen);
    markerOf(look).drawShape(&painter, line.center());
}

LegendElement::LegendElement(QCustomPlot* plot, std::vector<LegendEntry> entries, double mostHeight)
    : FittedElement(plot), m_entries(std::move(entries)), m_mostHeight(mostHeight) {}

QString LegendElement::restText(std::size_t drawn) const {
    return tr("+%1 more").arg(m_entries.size() - drawn);
}

LegendElement::Arrangement LegendElement::arrange(int width) const {
    const QFontMetrics metrics(chartFont(textPixels));
    const int row = scaled(17);
    const double room = std::max<double>(row, m_mostHeight * parentPlot()->viewport().height());
    std::vector<QRect> places;
    QPoint next(0, 0);
    for (const LegendEntry& entry : m_entries) {
        const int needed = std::min(width, sampleWidth(entry.look) + metrics.horizontalAdvance(entry.text) + 1);
        if (next.x() > 0 && next.x() + needed > width) {
            if (next.y() + 2 * row > room)
                break;
            next = {0, next.y() + row};
        }
        places.emplace_back(next, QSize(needed, row));
        next.rx() += needed + gap;
    }
    if (places.size() == m_entries.size())
        return {places};
    const int needed = metrics.horizontalAdvance(restText(0));
    for (; next.x() > 0 && next.x() + needed > width; places.pop_back())
        next = places.back().topLeft();
    places.emplace_back(next, QSize(needed, row));
    return {places, true};
}

std::vector<QRect> LegendElement::places() const {
    std::vector<QRect> all = arrange(rect().width()).places;
    for (QRect& place : all)
        place.translate(rect().topLeft());
    return all;
}

int LegendElement::heightFor(int width) const {
    return m_entries.empty() ? 0 : arrange(width).places.back().bottom() + 1;
}

void LegendElement::draw(QCPPainter* painter) {
    painter->setAntialiasing(true);
    painter->setFont(chartFont(textPixels));
    std::vector<QRect> all = places();
    if (isCutShort()) {
        painter->setPen(Theme::current().link);
        painter->drawText(all.back(), Qt::AlignVCenter | Qt::TextDontClip, restText(all.size() - 1));
        all.pop_back();
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        const LegendEntry& entry = m_entries[i];
        const QRectF place = all[i];
        const int sample = sampleWidth(entry.look);
        painter->setOpacity(entry.hidden ? 0.3 : 1);
        drawSample(*painter, entry.look, {place.left() + 2, place.top(), sample - 8.0, place.height()});
        painter->setPen(Theme::current().text);
        painter->drawText(
            place.adjusted(sample, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
            QFontMetrics(painter->font()).elidedText(entry.text, Qt::ElideMiddle, rect().width() - sample));
    }
}

} // namespace lanescope
