#include "app/gui/charts/plots/crosshair.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/plots/legend_element.h"

namespace lanescope {

Crosshair::Crosshair(const PanelPlot& plot, double x)
    : m_plot(plot), m_scales(std::get<Curves>(plot.panel().plot).scales), m_x(x) {
    for (const ChartSeries& series : plot.panel().series)
        for (const ChartPoint& point : series.points)
            if (point.x == x && plot.x()->range().contains(x))
                m_readings.push_back({&series, &point});
    std::ranges::stable_sort(m_readings, std::greater(), [](const Reading& reading) { return reading.point->value; });
}

std::vector<double> Crosshair::placesIn(const PanelPlot& plot) {
    std::set<double> places;
    if (std::holds_alternative<Curves>(plot.panel().plot))
        for (const ChartSeries& series : plot.panel().series)
            for (const ChartPoint& point : series.points)
                if (plot.x()->range().contains(point.x))
                    places.insert(point.x);
    return {places.begin(), places.end()};
}

std::size_t Crosshair::nearestTo(double pixelY) const {
    const auto distance = [&](const Reading& reading) {
        return std::abs(m_plot.y()->coordToPixel(reading.point->value) - pixelY);
    };
    return static_cast<std::size_t>(std::ranges::min_element(m_readings, {}, distance) - m_readings.begin());
}

QString Crosshair::heading() const {
    return placeName(m_scales.x, m_x);
}

QString Crosshair::text() const {
    QStringList lines{heading()};
    for (const auto [series, point] : m_readings)
        lines << series->name + ": " + quantity(point->value, m_scales.unit);
    return m_readings.empty() ? "" : lines.join('\n');
}

void Crosshair::paint(QCPPainter& painter, std::optional<std::size_t> chosen) const {
    if (m_readings.empty())
        return;
    const QRect area = m_plot.axes().rect();
    const double place = m_plot.x()->coordToPixel(m_x);
    painter.setAntialiasing(true);
    painter.setPen(QPen(Theme::current().muted, 1));
    painter.drawLine(QLineF(place, area.top(), place, area.bottom()));
    for (std::size_t i = 0; i < m_readings.size(); ++i) {
        const QPointF centre = m_plot.pixelOf({m_x, m_readings[i].point->value});
        const double radius = i == chosen ? 5.5 : 4;
        painter.setPen(QPen(Theme::current().surface, 1.5));
        painter.setBrush(colourOf(m_readings[i].series->look));
        if (area.contains(centre.toPoint()))
            painter.drawEllipse(centre, radius, radius);
    }
    paintBox(painter, chosen);
}

void Crosshair::paintBox(QCPPainter& painter, std::optional<std::size_t> chosen) const {
    constexpr int padding = 6;
    constexpr int sample = 26;
    const Theme& theme = Theme::current();
    const QRect area = m_plot.axes().outerRect();
    const QFontMetrics metrics(chartFont(11, QFont::DemiBold));
    const int line = metrics.height() + 1;
    // If there is no room for all, those around the chosen one.
    const auto rows =
        std::min(m_readings.size(), static_cast<std::size_t>(std::max(1, (area.height() - 2 * padding) / line - 2)));
    const std::size_t first = std::min(std::max(chosen.value_or(0), rows / 2) - rows / 2, m_readings.size() - rows);
    const auto shown = std::span(m_readings).subspan(first, rows);

    QString foot;
    if (const ChartPoint* point = chosen < m_readings.size() && chosen ? m_readings[*chosen].point : nullptr;
        point != nullptr)
        foot = point->low != point->high
                   ? PanelPlot::tr("quartiles %1 to %2")
                         .arg(quantity(point->low, m_scales.unit), quantity(point->high, m_scales.unit))
               : point->size > 0 ? placeName({}, static_cast<double>(point->size))
                                 : "";
    const QString top =
        heading() +
        (rows < m_readings.size() ? " · " + PanelPlot::tr("%1 of %2 rows").arg(rows).arg(m_readings.size()) : "");
    int width = std::max(metrics.horizontalAdvance(top), metrics.horizontalAdvance(foot));
    for (const auto [series, point] : shown)
        width = std::max(
            width, sample + metrics.horizontalAdvance(series->name + "    " + quantity(point->value, m_scales.unit)));

    const int place = qRound(m_plot.x()->coordToPixel(m_x));
    QRect box(0, area.top() + 2, std::min(width + 2 * padding, area.width() - 2),
              line * static_cast<int>(rows + (foot.isEmpty() ? 1 : 2)) + 2 * padding);
    box.moveLeft(std::clamp(place > area.center().x() ? place - 12 - box.width() : place + 12, area.left(),
                            std::max(area.left(), area.right() - box.width())));
    QColor paper = theme.surface;
    paper.setAlpha(235);
    painter.setPen(theme.outline);
    painter.setBrush(paper);
    painter.drawRoundedRect(box, 5, 5);

    QRect row(box.left() + padding, box.top() + padding, box.width() - 2 * padding, line);
    painter.setFont(chartFont(11));
    painter.setPen(theme.muted);
    painter.drawText(row, Qt::AlignVCenter, top);
    painter.drawText(row.translated(0, line * static_cast<int>(rows + 1)), Qt::AlignVCenter, foot);
    for (std::size_t i = first; const auto [series, point] : shown) {
        row.translate(0, line);
        drawSample(painter, series->look, QRectF(row.left() + 1, row.top(), sample - 8, line));
        const QString value = quantity(point->value, m_scales.unit);
        painter.setFont(chartFont(11, i++ == chosen ? QFont::DemiBold : QFont::Normal));
        painter.setPen(theme.text);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, value);
        painter.drawText(row.adjusted(sample, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(series->name, Qt::ElideMiddle,
                                                          row.width() - sample - metrics.horizontalAdvance(value) - 4));
    }
}

} // namespace lanescope
