#pragma once

#include "app/gui/charts/viewpoint.h"
#include <QWidget>

class QCPPainter;
class QMenu;

namespace lanescope {

class ChartCanvas;
class PanelPlot;

/// Shows a Chart, and keeps the user's view of it. What the mouse and the keys do is in chart_view_input.cpp, and its
/// menu in chart_view_menu.cpp.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    /// As it is on screen.
    const Chart& chart() const { return m_shown; }
    /// The user's view stays with charts of the same title.
    void setChart(Chart chart);
    /// For another run: drops all that the user has changed, but for the scales.
    void forgetViews();
    bool isChanged() const;
    /// Shows all of every series again.
    void resetView();

    /// Rings the points of one result.
    void highlight(std::optional<std::size_t> result);
    /// On the panels whose x axis has that name. With no `x` it goes away.
    void showCrosshair(const std::string& axis, std::optional<double> x);
    /// For a replay: veils what lies beyond a share of the tickets, without drawing the chart again.
    void showMoment(double share);

    // Where things are drawn, in this widget.
    std::optional<QPoint> positionOf(std::size_t result) const;
    QRect areaOfPanel(std::size_t panel) const;
    std::vector<QRect> legendPlaces() const;

signals:
    void resultClicked(std::size_t result);
    /// By the user.
    void crosshairMoved(const std::string& axis, std::optional<double> x);
    void viewChanged();

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Pointer {
        std::string axis;
        double x = 0;
        std::optional<std::size_t> panel; ///< empty if it comes from another chart
        std::size_t reading = 0;
    };
    struct Drag {
        std::size_t panel;
        QPointF from;
        QPointF to;
        bool pans;
    };

    Viewpoint& viewpoint();
    void rebuild();
    void replot();
    void repaintOverlay();
    void paintOverlay(QCPPainter& painter) const;
    void setZoom(std::size_t panel, const Zoom& zoom);
    void point(std::optional<Pointer> pointer);

    const PanelPlot& plotOf(std::size_t panel) const;
    std::optional<std::size_t> panelAt(QPointF pixel) const;
    /// An index past the legend's last entry stands for those that it has no room for.
    std::optional<std::size_t> legendEntryAt(QPointF pixel) const;
    void hover(const QMouseEvent& event);
    void clickLegend(std::size_t entry, bool alone, QPoint where);
    void zoomAbout(std::size_t panel, QPointF centre, double factor, Qt::Orientations along);
    void zoomAll(double factor);
    void stepCrosshair(int along, int down);
    void chooseAtCrosshair();

    void addActions();
    void toggleScale(Qt::Orientation axis);
    void switchSeries(const QString& entry, bool alone);
    void addSeriesActions(QMenu& menu, bool alone);
    void editLabels();

    ChartCanvas* m_canvas;
    Chart m_given;
    Chart m_shown;
    std::map<QString, Viewpoint> m_viewpoints;   ///< by the chart's own title
    std::map<QString, std::string> m_zoomedAxes; ///< what each one's zooms were made on
    std::optional<std::size_t> m_highlighted;
    std::optional<Pointer> m_pointer;
    std::optional<Drag> m_drag;
    std::set<QString> m_hiddenBeforeClick; ///< which a double click starts from
    double m_moment = 1;
    bool m_laidOut = false;
    bool m_showsFocus = false;
    bool m_replotQueued = true; ///< until then, a layer has no buffer to be drawn on alone
};

} // namespace lanescope
