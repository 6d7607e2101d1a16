#include "app/gui/charts/chart_view.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/plots/panel_plot.h"
#include "app/gui/charts/plots/text_elements.h"
#include <algorithm>

namespace lanescope {
namespace {

/// Bars need width for their names and values, so they stack unless there is a lot of it.
int columnsFor(const Chart& chart, QSize size) {
    const auto count = static_cast<int>(chart.panels.size());
    if (count > 0 && std::holds_alternative<Bars>(chart.panels.front().plot))
        return size.width() / count >= 420 && size.width() > 3 * size.height() ? count : 1;
    if (count > 0 && std::holds_alternative<Picture>(chart.panels.front().plot)) { // squares, as large as they can be
        constexpr int heading = 24;
        const auto sideIn = [&](int columns) {
            return std::min(size.width() / columns, size.height() / ((count + columns - 1) / columns) - heading);
        };
        int best = count;
        for (int columns = count - 1; columns > 0; --columns)
            best = sideIn(columns) > sideIn(best) ? columns : best;
        return best;
    }
    return count <= 4 ? std::max(count, 1) : (count + 1) / 2;
}

} // namespace

ChartView::ChartView(QWidget* parent) : QWidget(parent), m_plot(new QCustomPlot(this)) {
    setMinimumSize(240, 100);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setPlottingHint(QCP::phCacheLabels, false); // cached labels blur at fractional scales
    connect(m_plot, &QCustomPlot::afterReplot, this, [this] { m_replotQueued = false; });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) { hover(*event); });
    connect(m_plot, &QCustomPlot::mousePress, this, [this](QMouseEvent* event) { click(*event); });
}

ChartView::~ChartView() = default;

void ChartView::setChart(Chart chart) {
    m_plot->clearItems();
    m_panels.clear(); // both refer to the old chart
    m_chart = std::move(chart);
    setAccessibleName(m_chart.title);
    setAccessibleDescription(m_chart.panels.empty() ? m_chart.whyEmpty : m_chart.subtitle);
    rebuild(size(), false);
}

void ChartView::rebuild(QSize size, bool standalone) {
    const Theme& theme = Theme::current();
    m_panels.clear();
    m_plot->clearItems();
    m_plot->clearPlottables();
    m_plot->setBackground(theme.surface);
    QCPLayoutGrid& layout = *m_plot->plotLayout();
    layout.clear();
    layout.setRowSpacing(standalone ? 6 : 2);
    layout.setMargins(standalone ? QMargins(24, 18, 24, 14) : QMargins());
    const auto addText = [&](const QString& text, int pixels, QFont::Weight weight, const QColor& colour) {
        layout.addElement(layout.rowCount(), 0, new TextElement(m_plot, text, chartFont(pixels, weight), colour));
    };

    if (standalone) {
        addText(m_chart.title, 19, QFont::DemiBold, theme.text);
        addText(m_chart.subtitle, 12, QFont::Normal, theme.muted);
    }
    if (m_chart.panels.empty())
        layout.addElement(layout.rowCount(), 0,
                          TextElement::centred(m_plot, m_chart.whyEmpty, chartFont(13), theme.muted));
    else
        addPanels(layout.rowCount(), size);
    if (!m_chart.legend.empty())
        layout.addElement(layout.rowCount(), 0, new LegendElement(m_plot, m_chart.legend));
    if (standalone)
        addText(m_chart.notes.join('\n'), 10, QFont::Normal, theme.muted);
    highlight(m_highlighted);
}

void ChartView::addPanels(int row, QSize size) {
    auto* grid = new QCPLayoutGrid;
    m_plot->plotLayout()->addElement(row, 0, grid);
    grid->setColumnSpacing(10);
    grid->setRowSpacing(2);
    m_columns = columnsFor(m_chart, size);
    auto* aligned = new QCPMarginGroup(m_plot);
    connect(grid, &QObject::destroyed, aligned, &QObject::deleteLater);
    for (int i = 0; const Panel& panel : m_chart.panels) {
        const int gridRow = 2 * (i / m_columns);
        const int column = i++ % m_columns;
        auto* axes = new QCPAxisRect(m_plot);
        axes->setMinimumSize(20, 20);
        axes->setMarginGroup(m_columns == 1 ? QCP::msLeft | QCP::msRight : QCP::msTop | QCP::msBottom, aligned);
        grid->addElement(
            gridRow, column,
            TextElement::line(m_plot, panel.heading, chartFont(12, QFont::DemiBold), Theme::current().text));
        grid->addElement(gridRow + 1, column, axes);
        if (std::holds_alternative<Bars>(panel.plot))
            grid->setRowStretchFactor(gridRow + 1, static_cast<double>(panel.series.size()) + 0.5);
        m_panels.push_back(PanelPlot::make(panel, *axes));
    }
    if (!m_chart.colourKey.empty())
        m_plot->plotLayout()->addElement(
            row + 1, 0,
            new ColourKeyElement(m_plot, arrivalGradient(), m_chart.colourKey.front(), m_chart.colourKey.back()));
}

void ChartView::highlight(std::optional<std::size_t> result) {
    m_highlighted = result;
    for (const auto& panel : m_panels)
        panel->highlight(result);
    m_replotQueued = true;
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::showMoment(double share) {
    for (const auto& panel : m_panels)
        panel->showMoment(share);
    if (isVisible() && !m_replotQueued)
        m_plot->layer("overlay")->replot();
}

std::optional<QPoint> ChartView::positionOf(std::size_t result) const {
    for (const auto& panel : m_panels)
        if (const auto position = panel->positionOf(result))
            return position->toPoint();
    return std::nullopt;
}

void ChartView::hover(const QMouseEvent& event) {
    for (const auto& panel : m_panels)
        if (const auto hit = panel->hitAt(event.position())) {
            QToolTip::showText(event.globalPosition().toPoint(), plainTip(hit->text), this);
            return;
        }
    QToolTip::hideText();
}

void ChartView::click(const QMouseEvent& event) {
    for (const auto& panel : m_panels)
        if (const auto result = panel->hitAt(event.position()).value_or(PanelPlot::Hit()).result) {
            emit resultClicked(*result);
            return;
        }
}

void ChartView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        rebuild(size(), false);
    QWidget::changeEvent(event);
}

void ChartView::resizeEvent(QResizeEvent* /*event*/) {
    m_plot->setGeometry(rect());
    if (columnsFor(m_chart, size()) != m_columns)
        rebuild(size(), false);
}

void ChartView::paintStandalone(const Chart& chart, QPaintDevice& device, QSize size, double scale) {
    ChartView view;
    view.m_chart = chart;
    view.rebuild(size, true);
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.setMode(QCPPainter::pmVectorized);
    painter.scale(scale, scale);
    view.m_plot->toPainter(&painter, size.width(), size.height());
}

} // namespace lanescope
