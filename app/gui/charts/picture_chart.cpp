// A case study's variants side by side: their pictures, the work behind each pixel, or their differences.
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_builders.h"
#include "app/gui/charts/panel_plot.h"
#include <algorithm>
#include <cmath>
#include <map>

namespace lanescope {
namespace {

struct PictureChart {
    Q_DECLARE_TR_FUNCTIONS(PictureChart)
};

/// Null unless it is a square, which in an edited file it need not be.
const DataArray* squareIn(const Result& result, std::string_view name) {
    const auto found = result.data.find(name);
    if (found == result.data.end())
        return nullptr;
    const DataArray& array = found->second;
    const std::uint64_t side = array.shape.empty() ? 0 : array.shape.front();
    return side > 0 && side <= array.count() && side * side == array.count() ? &array : nullptr;
}

/// Those of the selected result's device and size. Without one, the largest size that has the most variants, on the
/// last device.
std::vector<const Result*> variantsShown(const Run& run, const ChartOptions& options) {
    constexpr std::size_t most = 8;
    std::map<std::tuple<std::uint64_t, std::string, Values>, std::vector<const Result*>> groups;
    for (const Result& result : run.results)
        if (result.point.workload == options.workload && squareIn(result, "image") != nullptr)
            groups[{result.point.size, result.point.device, result.point.params}].push_back(&result);
    std::vector<const Result*> shown;
    for (const auto& [key, group] : groups) {
        const bool selected =
            std::ranges::any_of(group, [&](const Result* result) { return options.result == run.indexOf(*result); });
        if (selected || group.size() >= shown.size())
            shown = group;
        if (selected)
            break;
    }
    shown.resize(std::min(shown.size(), most));
    return shown;
}

/// The value that all but a few cells stay within. A scale that ended at the very largest would leave the rest dark.
double nearTopOf(const DataArray& array) {
    constexpr std::size_t oneIn = 200;
    std::vector<double> values(array.count());
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = std::isfinite(array.at(i)) ? array.at(i) : 0;
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(values.size() / oneIn);
    std::ranges::nth_element(values, place, std::greater());
    return *place;
}

QImage pictureOf(const DataArray& colours) {
    const auto side = static_cast<int>(colours.shape.front());
    return QImage(reinterpret_cast<const uchar*>(colours.bytes.data()), side, side, QImage::Format_ARGB32)
        .convertToFormat(QImage::Format_RGB888);
}

/// The values as colours, through which the picture still shows in grey.
QImage overlaid(const QImage& picture, const DataArray& values, double top) {
    const auto side = static_cast<int>(values.shape.front());
    QCPColorGradient scale = arrivalGradient();
    QImage tint(side, side, QImage::Format_RGB32);
    for (int i = 0; i < side * side; ++i)
        tint.setPixel(
            i % side, i / side,
            scale.color(std::clamp(std::fmax(values.at(static_cast<std::size_t>(i)), 0.0) / top, 0.0, 1.0), {0, 1}));
    QImage both = picture.convertToFormat(QImage::Format_Grayscale8).convertToFormat(QImage::Format_RGB32);
    QPainter painter(&both);
    painter.setOpacity(0.82);
    painter.drawImage(both.rect(), tint);
    painter.end();
    return both;
}

class PicturePlot final : public PanelPlot {
public:
    PicturePlot(const Panel& drawn, QCPAxisRect& rect) : PanelPlot(drawn, rect) {
        x()->setVisible(false);
        y()->setVisible(false);
        rect.setMinimumMargins({0, 2, 0, 4});
        rect.setBackground(QPixmap::fromImage(drawn.picture), true, Qt::KeepAspectRatio);
    }

    std::optional<Hit> hitAt(QPointF pixel) const override {
        const QPointF share = (pixel - axes().topLeft()) / std::max(1, std::min(axes().width(), axes().height()));
        if (share.x() < 0 || share.y() < 0 || share.x() >= 1 || share.y() >= 1)
            return std::nullopt;
        const auto cell = [&](double along) {
            return static_cast<std::size_t>(along * static_cast<double>(panel().imageColumns));
        };
        const double value = panel().image->at(cell(share.y()) * panel().imageColumns + cell(share.x()));
        return Hit{panel().heading + (panel().column == "image" ? "" : '\n' + figure(value))};
    }
};

} // namespace

std::unique_ptr<PanelPlot> makePicturePlot(const Panel& panel, QCPAxisRect& axes) {
    return std::make_unique<PicturePlot>(panel, axes);
}

void buildPictureChart(Chart& chart, const Run& run, const ChartOptions& options) {
    const std::string layer = chart.id == ChartId::Image       ? "image"
                              : chart.id == ChartId::ImageWork ? "work"
                                                               : "difference";
    const QString pattern = layer == "image"  ? PictureChart::tr("%1: what each variant made")
                            : layer == "work" ? PictureChart::tr("%1: steps spent on each pixel")
                                              : PictureChart::tr("%1: pixels away from the exact result");
    chart.title = pattern.arg(workloadTitle(options.workload));
    chart.whyEmpty = layer == "difference"
                         ? PictureChart::tr("Only approximate variants differ from the exact result.")
                         : PictureChart::tr("The case studies make pictures, when they run on one device.");

    std::vector<const Result*> shown = variantsShown(run, options);
    std::erase_if(shown, [&](const Result* result) { return squareIn(*result, layer) == nullptr; });
    double top = 0;
    for (const Result* result : shown)
        top = std::max(top, nearTopOf(*squareIn(*result, layer)));
    top = top > 0 ? top : 1;
    if (layer != "image")
        chart.colourKey = {"0", "≥ " + figure(top)};

    for (const Result* result : shown) {
        const DataArray& values = *squareIn(*result, layer);
        const QImage picture = pictureOf(*squareIn(*result, "image"));
        QStringList heading{qs(result->point.variant)};
        if (const auto mean = numberIn(result->answer, "mean_" + layer))
            heading << PictureChart::tr("mean %1").arg(figure(*mean));
        else if (const auto seconds = secondsOf(*result, basesOf(options.timing).front()))
            heading << quantity(*seconds, Unit::Seconds);
        chart.subtitle = qs(result->point.device) + " · " + placeName({}, result->point.n());
        chart.panels.push_back({.kind = Panel::Picture,
                                .heading = heading.join(" · "),
                                .column = layer,
                                .series = {{.key = result->point}},
                                .picture = layer == "image" ? picture : overlaid(picture, values, top),
                                .image = std::make_shared<DataArray>(values),
                                .imageColumns = values.shape.front()});
    }
    if (!shown.empty())
        chart.legend = {
            {chart.subtitle, {.colour = colourIndexOf(run.deviceOf(shown.front()->point), run.devices), .marker = 0}}};
}

} // namespace lanescope
