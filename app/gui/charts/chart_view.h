#pragma once

#include "app/gui/charts/chart.h"
#include <QWidget>

class QCustomPlot;
class QPainter;

namespace lanescope {

class PanelPlot;

/// Draws a Chart. Hovering shows values, and a click on a point reports its result.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    const Chart& chart() const { return m_chart; }
    void setChart(Chart chart);

    /// Rings the points of one result.
    void highlight(std::optional<std::size_t> result);

    /// For a replay: veils what lies beyond a share of the tickets, without drawing the chart again.
    void showMoment(double share);
    /// Where a result's point is drawn, in this widget.
    std::optional<QPoint> positionOf(std::size_t result) const;

    /// The chart with its title and notes, `size` logical pixels large, on any paint device.
    static void paintStandalone(const Chart& chart, QPaintDevice& device, QSize size, double scale);

signals:
    void resultClicked(std::size_t result);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild(QSize size, bool standalone);
    void addPanels(int row, QSize size);
    void hover(const QMouseEvent& event);
    void click(const QMouseEvent& event);

    QCustomPlot* m_plot;
    Chart m_chart;
    std::vector<std::unique_ptr<PanelPlot>> m_panels;
    std::optional<std::size_t> m_highlighted;
    int m_columns = 0;
    bool m_replotQueued = true; ///< until then, a layer has no buffer to be drawn on alone
};

} // namespace lanescope
