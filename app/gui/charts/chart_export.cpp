#include "app/gui/charts/chart_export.h"
#include "app/gui/base/theme.h"
#include "app/gui/charts/chart_view.h"
#include "app/gui/charts/plots/text_elements.h"
#include "core/model/strings.h"
#include "core/platform/files.h"
#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <algorithm>
#include <cmath>

namespace lanescope {
namespace {

/// A large export is the same layout enlarged, so its text stays in proportion.
void paint(const Chart& chart, QPaintDevice& device, QSize pixels) {
    const double scale = std::max(std::min(pixels.width() / 960.0, pixels.height() / 600.0),
                                  std::min({1.0, pixels.width() / 560.0, pixels.height() / 400.0}));
    const auto logical = [&](int length) { return static_cast<int>(std::ceil(length / scale)); };
    ChartView::paintStandalone(chart, device, {logical(pixels.width()), logical(pixels.height())}, scale);
}

void writeSvg(const Chart& chart, QIODevice& out, QSize pixels) {
    QBuffer drawn;
    QSvgGenerator svg;
    svg.setOutputDevice(&drawn);
    svg.setSize(pixels);
    svg.setViewBox(QRect({}, pixels));
    svg.setResolution(96);
    svg.setTitle(chart.title.toHtmlEscaped()); // Qt writes these two as they are
    svg.setDescription(chart.subtitle.toHtmlEscaped());
    paint(chart, svg, pixels);
    static const QRegularExpression notInXml(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    out.write(QString::fromUtf8(drawn.data()).replace(notInXml, " ").toUtf8());
}

void writePdf(const Chart& chart, QIODevice& out, QSize pixels) {
    constexpr int dotsPerInch = 144;
    const CopyableText copyable;
    QPdfWriter pdf(&out);
    pdf.setTitle(chart.title);
    pdf.setCreator("Lanescope");
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(pixels) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paint(chart, pdf, pixels);
}

} // namespace

ChartFormat formatOf(const QString& file) {
    if (const auto format = fromName<ChartFormat>(QFileInfo(file).suffix().toLower().toStdString()))
        return *format;
    throw UsageError(Text(LS_TEXT("Core", "The name \"%1\" does not say which format to write. End it in one of: %2."),
                          file.toStdString(), join(enumNames(ChartFormat{}), ", ")));
}

QImage chartImage(const Chart& chart, QSize pixels) {
    QImage image(pixels, QImage::Format_RGB32);
    image.fill(Theme::current().surface);
    paint(chart, image, pixels);
    return image;
}

void exportChart(const Chart& chart, const QString& file, QSize pixels, CsvStyle style) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    switch (formatOf(file)) {
    case ChartFormat::Png: chartImage(chart, pixels).save(&bytes, "PNG"); break;
    case ChartFormat::Svg: writeSvg(chart, bytes, pixels); break;
    case ChartFormat::Pdf: writePdf(chart, bytes, pixels); break;
    case ChartFormat::Csv: bytes.write(QByteArray::fromStdString(chartCsv(chart, style))); break;
    }
    writeOutput(file.toStdString(), bytes.data().toStdString());
}

} // namespace lanescope
