#pragma once

#include "app/gui/charts/plots/legend_element.h"
#include "app/gui/charts/plots/panel_plot.h"

namespace lanescope {

/// Lays a Chart out and draws it, for the screen and for files alike.
class ChartCanvas final : public QCustomPlot {
public:
    /// What stands around the panels and the legend.
    enum class Caption { None, Title, Whole };

    explicit ChartCanvas(QWidget* parent = nullptr);

    /// The chart must stay as it is, but for its zooms, until this is called again. On a `page`, the legend is whole.
    void layOut(const Chart& chart, QSize size, Caption caption, bool page);
    bool suits(const Chart& chart, QSize size) const;

    const std::vector<std::unique_ptr<PanelPlot>>& panels() const { return m_panels; }
    /// Null if there is none.
    const LegendElement* legendElement() const { return m_legend; }

    /// `size` logical pixels large, on any paint device.
    static void paint(const Chart& chart, QPaintDevice& device, QSize size, double scale,
                      Caption caption = Caption::Whole, bool transparent = false);

private:
    void add(QCPLayoutElement* element);
    void addPanels(const Chart& chart, QSize size);
    void updateLayout() override;

    std::vector<std::unique_ptr<PanelPlot>> m_panels;
    LegendElement* m_legend = nullptr;
    int m_columns = 0;
};

} // namespace lanescope
