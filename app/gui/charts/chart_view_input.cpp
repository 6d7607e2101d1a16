// What the mouse and the keys do on a ChartView.

#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_view.h"
#include "app/gui/charts/plots/chart_canvas.h"
#include "app/gui/charts/plots/crosshair.h"

namespace lanescope {
namespace {

constexpr double zoomStep = 1.25;
constexpr double shortestDrag = 6;

/// There the wheel belongs to the page, until the chart has been clicked.
bool isOnScrollingPage(const QWidget& widget) {
    for (const QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget())
        if (const auto* scroller = qobject_cast<const QScrollArea*>(outer))
            return scroller->verticalScrollBar()->maximum() > 0;
    return false;
}

const std::string& axisOf(const PanelPlot& plot) {
    return std::get<Curves>(plot.panel().plot).scales.x.name;
}

} // namespace

void ChartView::zoomAbout(std::size_t panel, QPointF centre, double factor, Qt::Orientations along) {
    const PanelPlot& plot = plotOf(panel);
    const QRectF now(plot.pixelOf({plot.x()->range().lower, plot.y()->range().lower}),
                     plot.pixelOf({plot.x()->range().upper, plot.y()->range().upper}));
    const QTransform shrink =
        QTransform::fromTranslate(centre.x(), centre.y())
            .scale(along.testFlag(Qt::Horizontal) ? 1 / factor : 1, along.testFlag(Qt::Vertical) ? 1 / factor : 1)
            .translate(-centre.x(), -centre.y());
    setZoom(panel, plot.zoomTo(shrink.mapRect(now.normalized())));
}

void ChartView::zoomAll(double factor) {
    for (std::size_t i = 0; i < m_shown.panels.size(); ++i) {
        QPointF centre = plotOf(i).axes().rect().center();
        if (m_pointer && m_pointer->panel == i)
            if (const Crosshair crosshair(plotOf(i), m_pointer->x); m_pointer->reading < crosshair.readings().size())
                centre = plotOf(i).pixelOf({m_pointer->x, crosshair.readings()[m_pointer->reading].point->value});
        zoomAbout(i, centre, factor, Qt::Horizontal | Qt::Vertical);
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    const QPointF pixel = event->position();
    const auto panel = panelAt(pixel);
    if (!panel || !plotOf(*panel).canZoom() || (!hasFocus() && isOnScrollingPage(*this))) {
        event->ignore();
        return;
    }
    const double notches = event->angleDelta().y() / 120.0;
    const QRect inside = plotOf(*panel).axes().rect();
    if (plotOf(*panel).scrolls())
        setZoom(*panel, plotOf(*panel).pannedBy({0, 45 * notches}));
    else
        zoomAbout(*panel, pixel, std::pow(zoomStep, notches),
                  pixel.y() > inside.bottom() ? Qt::Horizontal
                  : pixel.x() < inside.left() ? Qt::Vertical
                                              : Qt::Horizontal | Qt::Vertical);
}

void ChartView::clickLegend(std::size_t entry, bool alone, QPoint where) {
    if (entry < m_given.legend.size()) {
        switchSeries(m_given.legend[entry].text, alone);
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addSeriesActions(*menu, false);
    menu->popup(where);
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton)
        return;
    const bool modified = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    m_hiddenBeforeClick = viewpoint().hidden;
    if (const auto entry = legendEntryAt(event->position()))
        clickLegend(*entry, modified, event->globalPosition().toPoint());
    else if (const auto panel = panelAt(event->position()))
        m_drag = {*panel, event->position(), event->position(), modified || event->button() == Qt::MiddleButton};
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto entry = legendEntryAt(event->position())) {
        viewpoint().hidden = m_hiddenBeforeClick;
        clickLegend(*entry, true, event->globalPosition().toPoint());
    } else if (const auto panel = panelAt(event->position())) {
        setZoom(*panel, {});
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        hover(*event);
        return;
    }
    point({});
    const QPointF last = std::exchange(m_drag->to, event->position());
    if (m_drag->pans) {
        setCursor(Qt::ClosedHandCursor);
        setZoom(m_drag->panel, plotOf(m_drag->panel).pannedBy(m_drag->to - last));
    } else {
        repaintOverlay();
    }
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    unsetCursor();
    if (!drag || drag->pans)
        return;
    const PanelPlot& plot = plotOf(drag->panel);
    QRectF area = QRectF(drag->from, event->position()).normalized();
    if (area.width() < shortestDrag && area.height() < shortestDrag) {
        if (const auto result = plot.hitAt(event->position()).value_or(PanelPlot::Hit()).result)
            emit resultClicked(*result);
        repaintOverlay();
        return;
    }
    // A stroke along one axis leaves the other as it is.
    Zoom zoom = plot.zoomTo(area);
    zoom.x = area.width() < shortestDrag ? plot.panel().zoom.x : zoom.x;
    zoom.y = area.height() < shortestDrag ? plot.panel().zoom.y : zoom.y;
    setZoom(drag->panel, zoom);
}

void ChartView::hover(const QMouseEvent& event) {
    const QPointF pixel = event.position();
    const auto panel = panelAt(pixel);
    const auto entry = legendEntryAt(pixel);
    const bool isSwitch =
        entry && (*entry == m_given.legend.size() ||
                  std::ranges::count(switchesOf(m_given), m_given.legend[*entry].text, &LegendEntry::text) > 0);
    setCursor(isSwitch ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const QString tip = isSwitch ? tr("Click to hide or show it. Double-click to show it alone.")
                        : panel  ? plotOf(*panel).hitAt(pixel).value_or(PanelPlot::Hit()).text
                                 : "";
    if (tip.isEmpty())
        QToolTip::hideText();
    else
        QToolTip::showText(event.globalPosition().toPoint(), plainTip(tip), this);

    const bool inside = panel && plotOf(*panel).axes().rect().contains(pixel.toPoint());
    const std::vector<double> places = inside ? Crosshair::placesIn(plotOf(*panel)) : std::vector<double>();
    if (!panel || places.empty()) {
        point({});
        return;
    }
    const PanelPlot& plot = plotOf(*panel);
    const double x =
        std::ranges::min(places, {}, [&](double place) { return std::abs(plot.x()->coordToPixel(place) - pixel.x()); });
    point(Pointer{axisOf(plot), x, panel, Crosshair(plot, x).nearestTo(pixel.y())});
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    point({});
}

void ChartView::stepCrosshair(int along, int down) {
    const std::vector<double> places = Crosshair::placesIn(plotOf(0));
    const bool isOurs = m_pointer && m_pointer->panel == 0U;
    const auto stepped = [](std::ptrdiff_t index, std::ptrdiff_t count) {
        return static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, count - 1));
    };
    const std::ptrdiff_t wanted = isOurs      ? std::ranges::lower_bound(places, m_pointer->x) - places.begin() + along
                                  : along < 0 ? std::ssize(places)
                                              : 0;
    const double x = places.at(stepped(wanted, std::ssize(places)));
    const std::ptrdiff_t reading = isOurs ? static_cast<std::ptrdiff_t>(m_pointer->reading) + down : 0;
    point(Pointer{axisOf(plotOf(0)), x, 0, stepped(reading, std::ssize(Crosshair(plotOf(0), x).readings()))});
    QAccessibleEvent told(this, QAccessible::DescriptionChanged);
    QAccessible::updateAccessibility(&told);
}

void ChartView::chooseAtCrosshair() {
    if (!m_pointer || !m_pointer->panel)
        return;
    const Crosshair crosshair(plotOf(*m_pointer->panel), m_pointer->x);
    if (m_pointer->reading < crosshair.readings().size())
        if (const auto result = crosshair.readings()[m_pointer->reading].point->result)
            emit resultClicked(*result);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int along = key == Qt::Key_Right ? 1 : key == Qt::Key_Left ? -1 : 0;
    const int down = key == Qt::Key_Down ? 1 : key == Qt::Key_Up ? -1 : 0;
    if (key >= Qt::Key_1 && key <= Qt::Key_9 && !event->modifiers().testFlag(Qt::ControlModifier)) {
        const std::vector<LegendEntry> switches = switchesOf(m_given);
        if (const auto index = static_cast<std::size_t>(key - Qt::Key_1); index < switches.size())
            switchSeries(switches[index].text, event->modifiers().testFlag(Qt::AltModifier));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        chooseAtCrosshair();
    } else if (m_shown.panels.empty() || (along == 0 && down == 0)) {
        QWidget::keyPressEvent(event);
    } else if (!event->modifiers().testFlag(Qt::ShiftModifier) && !Crosshair::placesIn(plotOf(0)).empty()) {
        stepCrosshair(along, down);
    } else {
        for (std::size_t i = 0; i < m_shown.panels.size(); ++i) {
            const QSize size = plotOf(i).axes().size();
            setZoom(i, plotOf(i).pannedBy({-along * size.width() / 5.0, -down * size.height() / 5.0}));
        }
    }
}

} // namespace lanescope
