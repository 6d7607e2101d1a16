#pragma once

#include "app/gui/charts/plots/panel_plot.h"

namespace lanescope {

/// What every curve of a panel is at one x.
class Crosshair {
public:
    struct Reading {
        const ChartSeries* series;
        const ChartPoint* point;
    };

    /// The plot must be of Curves, and outlive this.
    Crosshair(const PanelPlot& plot, double x);

    /// The places along x at which a plot has points in view, in order. None unless it is of Curves.
    static std::vector<double> placesIn(const PanelPlot& plot);

    /// From the top down.
    const std::vector<Reading>& readings() const { return m_readings; }
    std::size_t nearestTo(double pixelY) const;
    /// For a screen reader, a line each.
    QString text() const;

    /// `chosen` is the reading that stands out, with its quartiles.
    void paint(QCPPainter& painter, std::optional<std::size_t> chosen) const;

private:
    QString heading() const;
    void paintBox(QCPPainter& painter, std::optional<std::size_t> chosen) const;

    const PanelPlot& m_plot;
    const Scales& m_scales;
    double m_x;
    std::vector<Reading> m_readings;
};

} // namespace lanescope
