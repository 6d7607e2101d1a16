#include "app/gui/base/wording.h"
#include "app/gui/charts/plots/panel_plot.h"

namespace lanescope {
namespace {

class PicturePlot final : public PanelPlot {
public:
    PicturePlot(const Panel& drawn, const Picture& content, QCPAxisRect& rect)
        : PanelPlot(drawn, rect, Zooming::None), m_cells(content.cells) {
        x()->setVisible(false);
        y()->setVisible(false);
        rect.setMinimumMargins({0, 2, 0, 4});
        rect.setBackground(QPixmap::fromImage(content.image), true, Qt::KeepAspectRatio);
    }

    std::optional<Hit> hitAt(QPointF pixel) const override {
        const QPointF share = (pixel - axes().topLeft()) / std::max(1, std::min(axes().width(), axes().height()));
        if (share.x() < 0 || share.y() < 0 || share.x() >= 1 || share.y() >= 1)
            return std::nullopt;
        const auto cell = [&](double along) {
            return static_cast<std::size_t>(along * static_cast<double>(m_cells.columns));
        };
        const double value = m_cells.values->at(cell(share.y()) * m_cells.columns + cell(share.x()));
        return Hit{panel().heading + (m_cells.name == "image" ? "" : '\n' + figure(value))};
    }

private:
    const Heatmap& m_cells;
};

} // namespace

std::unique_ptr<PanelPlot> makePlot(const Panel& panel, const Picture& content, QCPAxisRect& axes) {
    return std::make_unique<PicturePlot>(panel, content, axes);
}

} // namespace lanescope
