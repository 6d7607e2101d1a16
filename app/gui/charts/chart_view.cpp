#include "app/gui/charts/chart_view.h"
#include "app/gui/base/theme.h"
#include "app/gui/charts/plots/chart_canvas.h"
#include "app/gui/charts/plots/crosshair.h"

namespace lanescope {
namespace {

/// A zoom means nothing once this changes, as when bars become curves.
std::string axesOf(const Chart& chart) {
    if (chart.panels.empty())
        return {};
    const auto* curves = std::get_if<Curves>(&chart.panels.front().plot);
    return std::to_string(chart.panels.front().plot.index()) + (curves != nullptr ? curves->scales.x.name : "");
}

bool hasAxis(const PanelPlot& plot, const std::string& axis) {
    const auto* curves = std::get_if<Curves>(&plot.panel().plot);
    return curves != nullptr && curves->scales.x.name == axis;
}

} // namespace

ChartView::ChartView(QWidget* parent) : QWidget(parent), m_canvas(new ChartCanvas(this)) {
    setMinimumSize(160, 80);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    addActions();
    connect(m_canvas, &QCustomPlot::afterReplot, this, [this] {
        m_replotQueued = false;
        m_laidOut = true;
    });
}

ChartView::~ChartView() = default;

Viewpoint& ChartView::viewpoint() {
    return m_viewpoints[m_given.title];
}

void ChartView::setChart(Chart chart) {
    m_given = std::move(chart);
    if (const std::string axes = axesOf(m_given); std::exchange(m_zoomedAxes[m_given.title], axes) != axes)
        viewpoint().zooms.clear();
    rebuild();
}

void ChartView::forgetViews() {
    for (auto& [title, view] : m_viewpoints)
        view = {.logarithmicX = view.logarithmicX, .logarithmicY = view.logarithmicY};
    m_pointer.reset();
}

bool ChartView::isChanged() const {
    const auto found = m_viewpoints.find(m_given.title);
    return found != m_viewpoints.end() && !(found->second.zooms.empty() && found->second.hidden.empty());
}

void ChartView::resetView() {
    viewpoint().zooms.clear();
    viewpoint().hidden.clear();
    rebuild();
}

void ChartView::rebuild() {
    m_laidOut = false;
    const std::pair before(axesOf(m_shown), m_shown.panels.size());
    m_shown = seenFrom(m_given, viewpoint());
    if (before != std::pair(axesOf(m_shown), m_shown.panels.size())) { // what they pointed at is gone
        m_pointer.reset();
        m_drag.reset();
    }
    setAccessibleName(m_shown.title);
    setAccessibleDescription(m_shown.panels.empty() ? m_shown.whyEmpty : m_shown.subtitle);
    m_canvas->layOut(m_shown, size(),
                     viewpoint().title.isEmpty() ? ChartCanvas::Caption::None : ChartCanvas::Caption::Title, false);
    (new PaintedItem(m_canvas, [this](QCPPainter& painter) { paintOverlay(painter); }))->setLayer("overlay");
    for (const auto& panel : m_canvas->panels()) {
        panel->showMoment(m_moment);
        panel->highlight(m_highlighted);
    }
    replot();
    emit viewChanged();
}

void ChartView::replot() {
    m_replotQueued = true;
    m_canvas->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::repaintOverlay() {
    if (isVisible() && !m_replotQueued)
        m_canvas->layer("overlay")->replot();
}

void ChartView::paintOverlay(QCPPainter& painter) const {
    const Theme& theme = Theme::current();
    for (std::size_t i = 0; m_pointer && i < m_canvas->panels().size(); ++i)
        if (hasAxis(plotOf(i), m_pointer->axis))
            Crosshair(plotOf(i), m_pointer->x)
                .paint(painter, m_pointer->panel == i ? std::optional(m_pointer->reading) : std::nullopt);
    painter.setPen(theme.link);
    painter.setBrush(Qt::NoBrush);
    if (m_showsFocus)
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -1.5, -1.5), 4, 4);
    if (QColor tint = theme.accent; m_drag && !m_drag->pans) {
        tint.setAlpha(40);
        painter.setBrush(tint);
        painter.drawRect(QRectF(m_drag->from, m_drag->to).normalized());
    }
}

void ChartView::setZoom(std::size_t panel, const Zoom& zoom) {
    m_shown.panels.at(panel).zoom = viewpoint().zooms[panel] = zoom;
    if (zoom == Zoom())
        viewpoint().zooms.erase(panel);
    m_canvas->panels().at(panel)->fit(); // the next event may come before the next frame
    replot();
    emit viewChanged();
}

void ChartView::point(std::optional<Pointer> pointer) {
    const std::string axis = pointer ? pointer->axis : "";
    const std::optional<double> x = pointer ? std::optional(pointer->x) : std::nullopt;
    if (!pointer && !m_pointer)
        return;
    m_pointer = std::move(pointer);
    setAccessibleDescription(m_pointer && m_pointer->panel ? Crosshair(plotOf(*m_pointer->panel), m_pointer->x).text()
                                                           : m_shown.subtitle);
    repaintOverlay();
    emit crosshairMoved(axis, x);
}

void ChartView::showCrosshair(const std::string& axis, std::optional<double> x) {
    const bool applies = x && !m_shown.panels.empty() && hasAxis(plotOf(0), axis);
    m_pointer = applies ? std::optional(Pointer{axis, *x}) : std::nullopt;
    setAccessibleDescription(applies ? Crosshair(plotOf(0), *x).text() : m_shown.subtitle);
    repaintOverlay();
}

void ChartView::highlight(std::optional<std::size_t> result) {
    m_highlighted = result;
    for (const auto& panel : m_canvas->panels())
        panel->highlight(result);
    replot();
}

void ChartView::showMoment(double share) {
    m_moment = share;
    for (const auto& panel : m_canvas->panels())
        panel->showMoment(share);
    repaintOverlay();
}

const PanelPlot& ChartView::plotOf(std::size_t panel) const {
    return *m_canvas->panels().at(panel);
}

std::optional<QPoint> ChartView::positionOf(std::size_t result) const {
    for (const auto& panel : m_canvas->panels())
        if (const auto position = panel->positionOf(result))
            return position->toPoint();
    return std::nullopt;
}

QRect ChartView::areaOfPanel(std::size_t panel) const {
    return plotOf(panel).axes().outerRect();
}

std::vector<QRect> ChartView::legendPlaces() const {
    return m_canvas->legendElement() != nullptr ? m_canvas->legendElement()->places() : std::vector<QRect>();
}

std::optional<std::size_t> ChartView::panelAt(QPointF pixel) const {
    for (std::size_t i = 0; i < m_canvas->panels().size(); ++i)
        if (areaOfPanel(i).contains(pixel.toPoint()))
            return i;
    return std::nullopt;
}

std::optional<std::size_t> ChartView::legendEntryAt(QPointF pixel) const {
    const std::vector<QRect> places = legendPlaces();
    for (std::size_t i = 0; i < places.size(); ++i)
        if (places[i].contains(pixel.toPoint()))
            return i + 1 == places.size() && m_canvas->legendElement()->isCutShort() ? m_given.legend.size() : i;
    return std::nullopt;
}

bool ChartView::event(QEvent* event) {
    if (event->isInputEvent() && !m_laidOut) // it has come between a new chart and its first frame
        m_canvas->replot();
    return QWidget::event(event);
}

void ChartView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        rebuild();
    QWidget::changeEvent(event);
}

void ChartView::resizeEvent(QResizeEvent* /*event*/) {
    m_canvas->setGeometry(rect());
    if (!m_canvas->suits(m_shown, size()))
        rebuild();
}

void ChartView::focusInEvent(QFocusEvent* event) {
    m_showsFocus = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    repaintOverlay();
}

void ChartView::focusOutEvent(QFocusEvent* /*event*/) {
    m_showsFocus = false;
    point({});
    repaintOverlay();
}

} // namespace lanescope
