#pragma once

#include "app/gui/charts/plots/text_elements.h"

namespace lanescope {

/// Entries that flow in rows. What would need more than `mostHeight` gives way to one that says how many are left.
class LegendElement final : public FittedElement {
    Q_DECLARE_TR_FUNCTIONS(LegendElement)

public:
    /// `mostHeight` is a share of the chart's.
    LegendElement(QCustomPlot* plot, std::vector<LegendEntry> entries, double mostHeight);

    /// One for each entry that is drawn, and then one more if any is left out.
    std::vector<QRect> places() const;
    bool isCutShort() const { return arrange(rect().width()).isCutShort; }

private:
    struct Arrangement {
        std::vector<QRect> places;
        bool isCutShort = false;
    };

    Arrangement arrange(int width) const;
    QString restText(std::size_t drawn) const;
    int heightFor(int width) const override;
    void draw(QCPPainter* painter) override;

    std::vector<LegendEntry> m_entries;
    double m_mostHeight;
};

/// A piece of a series' line, with its marker.
void drawSample(QCPPainter& painter, const Look& look, const QRectF& area);

} // namespace lanescope
