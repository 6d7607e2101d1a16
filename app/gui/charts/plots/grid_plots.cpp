// The plots that draw a cell for each thread or element.

#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/plots/panel_plot.h"
#include "app/gui/charts/plots/text_elements.h"
#include "app/gui/charts/plots/tickers.h"
#include "core/model/arithmetic.h"
#include "core/model/sizes.h"
#include <algorithm>
#include <bit>
#include <cmath>

namespace lanescope {
namespace {

/// Cell (column, row) is centred on those coordinates times `cell`. It starts out transparent.
QCPColorMap* addImage(QCPAxis* x, QCPAxis* y, QSize size, double cell, QCPColorGradient gradient) {
    size = size.expandedTo({2, 2}); // a range needs two ends
    auto* image = new QCPColorMap(x, y);
    image->data()->setSize(size.width(), size.height());
    image->data()->setRange({0, (size.width() - 1) * cell}, {0, (size.height() - 1) * cell});
    image->data()->fill(qQNaN());
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    image->setGradient(gradient);
    image->setInterpolate(false);
    image->setTightBoundary(false);
    return image;
}

class OrderPlot final : public PanelPlot {
public:
    OrderPlot(const Panel& drawn, const OrderScatter& content, QCPAxisRect& rect)
        : PanelPlot(drawn, rect, Zooming::Cells), m_arrival(*content.arrival) {
        constexpr std::size_t mostDots = 8192; // more are drawn as an image, which costs the same at any count
        const std::size_t count = m_arrival.order.size();
        const auto extent = static_cast<double>(count);
        for (QCPAxis* axis : {x(), y()}) {
            axis->setRange(-0.5 - extent * 0.02, extent * 1.02);
            setIndexTicks(*axis);
        }
        x()->setLabel(PanelPlot::tr("Arrival order"));
        y()->setLabel(PanelPlot::tr("Thread index"));
        if (count > mostDots)
            m_image = addImage(x(), y(), {imageSide, imageSide}, 1, solidGradient());
        else
            drawDots();

        QColor veil = Theme::current().surface;
        veil.setAlpha(205);
        m_veil = new QCPItemRect(plot());
        m_veil->setPen(Qt::NoPen);
        m_veil->setBrush(veil);
        m_marker = new QCPItemTracer(plot());
        m_marker->setStyle(QCPItemTracer::tsCircle);
        m_marker->setPen(QPen(Theme::current().trouble, 2));
        m_marker->setSize(10);
        for (QCPAbstractItem* item : std::initializer_list<QCPAbstractItem*>{m_veil, m_marker}) {
            item->setLayer("overlay");
            item->setClipAxisRect(&axes());
            item->setVisible(false);
            for (QCPItemPosition* position : item->positions())
                position->setAxes(x(), y());
        }
    }

    void fit() override {
        PanelPlot::fit();
        if (const std::pair ranges(x()->range(), y()->range());
            m_image != nullptr && std::exchange(m_imaged, ranges) != ranges)
            fillImage();
    }

    void showMoment(double share) override {
        const std::size_t arrived = m_arrival.arrivedAt(share);
        m_veil->setVisible(arrived < m_arrival.order.size());
        m_veil->topLeft->setCoords(static_cast<double>(arrived) - 0.5,
                                   2.0 * static_cast<double>(m_arrival.order.size()));
        m_veil->bottomRight->setCoords(2.0 * static_cast<double>(m_arrival.order.size()),
                                       -static_cast<double>(m_arrival.order.size()));
        m_marker->setVisible(m_veil->visible() && arrived > 0);
        if (arrived > 0)
            m_marker->position->setCoords(static_cast<double>(arrived - 1), m_arrival.order[arrived - 1]);
    }

    std::optional<Hit> hitAt(QPointF pixel) const override {
        const auto ticket = static_cast<std::size_t>(std::lround(x()->pixelToCoord(pixel.x())));
        if (!axes().rect().contains(pixel.toPoint()) || ticket >= m_arrival.order.size())
            return std::nullopt;
        return Hit{describeThread(m_arrival, m_arrival.order[ticket])};
    }

private:
    QColor colour() const { return colourOf(panel().series.front().look); }

    void drawDots() {
        QCPGraph* dots = plot()->addGraph(x(), y());
        dots->setAdaptiveSampling(false);
        dots->setLineStyle(QCPGraph::lsNone);
        dots->setPen(Qt::NoPen); // which a scatter style without a pen would fall back on
        dots->setScatterStyle(
            {QCPScatterStyle::ssCircle, QPen(Qt::NoPen), QBrush(colour()), m_arrival.order.size() <= 256 ? 4.5 : 2.6});
        for (std::size_t ticket = 0; ticket < m_arrival.order.size(); ++ticket)
            dots->addData(static_cast<double>(ticket), m_arrival.order[ticket]);
    }

    QCPColorGradient solidGradient() const {
        QCPColorGradient solid;
        solid.setColorStops({{0, colour()}, {1, colour()}});
        return solid;
    }

    /// With what is in view, so that zooming shows more.
    void fillImage() {
        QCPColorMapData& cells = *m_image->data();
        m_image->setDataRange({0, 1});
        cells.setRange(x()->range(), y()->range());
        cells.fill(qQNaN());
        const auto end = std::min(m_arrival.order.size(), static_cast<std::size_t>(x()->range().upper) + 1);
        for (auto ticket = static_cast<std::size_t>(std::max(0.0, x()->range().lower)); ticket < end; ++ticket)
            if (y()->range().contains(m_arrival.order[ticket]))
                cells.setData(static_cast<double>(ticket), m_arrival.order[ticket], 1);
    }

    static constexpr int imageSide = 160; ///< coarse enough that no cell is lost when the panel is small

    QCPColorMap* m_image = nullptr;
    std::pair<QCPRange, QCPRange> m_imaged;
    const Arrival& m_arrival;
    QCPItemRect* m_veil = nullptr;
    QCPItemTracer* m_marker = nullptr;
};

/// The threads in rows, like text. A row holds whole groups, so that groups show as bars.
class OrderMapPlot final : public PanelPlot {
public:
    OrderMapPlot(const Panel& drawn, const OrderMap& content, QCPAxisRect& rect)
        : PanelPlot(drawn, rect, Zooming::Cells), m_arrival(*content.arrival), m_columns(columnsFor(m_arrival)) {
        const std::size_t count = m_arrival.ticket.size();
        const std::size_t rows = divideUp(count, m_columns);
        QCPColorMap* image =
            addImage(x(), y(), {static_cast<int>(m_columns), static_cast<int>(rows)}, 1, arrivalGradient());
        image->setDataRange({0, std::max(1.0, static_cast<double>(count - 1))});
        for (std::size_t thread = 0; thread < count; ++thread)
            image->data()->setCell(static_cast<int>(thread % m_columns), static_cast<int>(thread / m_columns),
                                   m_arrival.ticket[thread]);

        x()->setRange(-0.5, static_cast<double>(m_columns) - 0.5);
        y()->setRange(-0.5, static_cast<double>(rows) - 0.5);
        y()->setRangeReversed(true);
        setIndexTicks(*x());
        setIndexTicks(*y(), m_columns);
        x()->setLabel(PanelPlot::tr("Thread within the row"));
        y()->setLabel(PanelPlot::tr("First thread of the row"));
        for (QCPAxis* axis : {x(), y()}) {
            axis->grid()->setVisible(false);
            axis->setBasePen(Qt::NoPen);
        }
    }

    std::optional<Hit> hitAt(QPointF pixel) const override {
        const auto column = static_cast<std::size_t>(std::lround(x()->pixelToCoord(pixel.x())));
        const auto row = static_cast<std::size_t>(std::lround(y()->pixelToCoord(pixel.y())));
        if (!axes().rect().contains(pixel.toPoint()) || column >= m_columns ||
            row * m_columns + column >= m_arrival.ticket.size())
            return std::nullopt;
        return Hit{describeThread(m_arrival, row * m_columns + column)};
    }

private:
    static std::size_t columnsFor(const Arrival& arrival) {
        const std::size_t count = arrival.ticket.size();
        std::size_t columns = arrival.group.empty() ? 1 : arrival.groupSize();
        while (columns * columns < count)
            columns *= 2;
        return columns;
    }

    const Arrival& m_arrival;
    std::size_t m_columns;
};

/// An array's values as colours, from its least to its greatest. What is not finite is left blank.
class HeatmapPlot final : public PanelPlot {
public:
    HeatmapPlot(const Panel& drawn, const Heatmap& content, QCPAxisRect& rect)
        : PanelPlot(drawn, rect, Zooming::Cells), m_array(*content.values), m_columns(content.columns) {
        const std::size_t rows = divideUp(m_array.count(), m_columns);
        QCPColorMap* image =
            addImage(x(), y(), {static_cast<int>(m_columns), static_cast<int>(rows)}, 1, arrivalGradient());
        QCPRange values(qQNaN(), qQNaN());
        for (std::size_t i = 0; i < m_array.count(); ++i)
            if (const double value = m_array.at(i); std::isfinite(value)) {
                values.expand(value);
                image->data()->setCell(static_cast<int>(i % m_columns), static_cast<int>(i / m_columns), value);
            }
        image->setDataRange(values.size() > 0 ? values : QCPRange(values.lower - 1, values.upper + 1));
        x()->setLabel(PanelPlot::tr("%1 to %2").arg(figure(values.lower, 3), figure(values.upper, 3)));
        x()->setRange(-0.5, static_cast<double>(m_columns) - 0.5);
        y()->setRange(-0.5, static_cast<double>(rows) - 0.5);
        y()->setRangeReversed(true);
        for (QCPAxis* axis : {x(), y()}) {
            axis->setTicks(false);
            axis->setTickLabels(false);
            axis->grid()->setVisible(false);
            axis->setBasePen(Qt::NoPen);
        }
    }

    std::optional<Hit> hitAt(QPointF pixel) const override {
        const auto index = static_cast<std::size_t>(std::lround(y()->pixelToCoord(pixel.y()))) * m_columns +
                           static_cast<std::size_t>(std::lround(x()->pixelToCoord(pixel.x())));
        if (!axes().rect().contains(pixel.toPoint()) || index >= m_array.count())
            return std::nullopt;
        return Hit{panel().heading + QString("[%1] = %2").arg(index).arg(m_array.at(index))};
    }

private:
    const DataArray& m_array;
    std::size_t m_columns;
};

} // namespace

QCPColorGradient arrivalGradient() {
    QCPColorGradient gradient;
    gradient.setColorStops({{0, 0x440154}, {0.25, 0x3b528b}, {0.5, 0x21918c}, {0.75, 0x5ec962}, {1, 0xfde725}});
    return gradient;
}

std::unique_ptr<PanelPlot> makePlot(const Panel& panel, const OrderScatter& content, QCPAxisRect& axes) {
    return std::make_unique<OrderPlot>(panel, content, axes);
}

std::unique_ptr<PanelPlot> makePlot(const Panel& panel, const OrderMap& content, QCPAxisRect& axes) {
    return std::make_unique<OrderMapPlot>(panel, content, axes);
}

std::unique_ptr<PanelPlot> makePlot(const Panel& panel, const Heatmap& content, QCPAxisRect& axes) {
    return std::make_unique<HeatmapPlot>(panel, content, axes);
}

} // namespace lanescope
