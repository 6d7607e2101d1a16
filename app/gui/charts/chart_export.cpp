#include "app/gui/charts/chart_export.h"

#include "app/gui/base/theme.h"
#include "app/gui/charts/chart_view.h"
#include "core/model/strings.h"
#include "core/platform/files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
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
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setSize(pixels);
    svg.setViewBox(QRect({}, pixels));
    svg.setResolution(96);
    svg.setTitle(chart.title.toHtmlEscaped()); // Qt writes these two as they are
    svg.setDescription(chart.subtitle.toHtmlEscaped());
    paint(chart, svg, pixels);
}

void writePdf(const Chart& chart, QIODevice& out, QSize pixels) {
    constexpr int dotsPerInch = 144;
    QPdfWriter pdf(&out);
    pdf.setTitle(chart.title);
    pdf.setCreator("Lanescope");
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(pixels) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paint(chart, pdf, pixels);
}

void writeKey(CsvWriter& csv, const Point& key) {
    csv.text(key.workload)
        .text(key.variant)
        .text(key.device)
        .text(nameOf(key.precision))
        .text(toString(key.params, "|"));
}

void writeArrival(CsvWriter& csv, const Panel& panel) {
    const Arrival& arrival = *panel.arrival;
    for (std::size_t ticket = 0; ticket < arrival.order.size(); ++ticket) {
        const std::uint32_t thread = arrival.order[ticket];
        writeKey(csv, panel.series.front().key);
        csv.count(arrival.order.size()).count(ticket).count(thread);
        for (const auto* known : {&arrival.group, &arrival.lane, &arrival.unit})
            known->empty() ? csv.text("") : csv.count((*known)[thread]);
        csv.endRow();
    }
}

void writeImage(CsvWriter& csv, const Panel& panel) {
    const Point& key = panel.series.front().key;
    for (std::size_t i = 0; i < panel.image->count(); ++i) {
        writeKey(csv, key);
        csv.count(key.size)
            .text(panel.column.empty() ? panel.heading.toStdString() : panel.column)
            .count(i / panel.imageColumns)
            .count(i % panel.imageColumns)
            .number(panel.image->at(i))
            .endRow();
    }
}

void writeSpans(CsvWriter& csv, const Panel& panel) {
    for (const SpanRow& row : panel.rows)
        for (const Segment& segment : row.segments) {
            writeKey(csv, row.key);
            csv.count(row.key.size)
                .text(row.name.toStdString())
                .text(segment.group ? "group " + std::to_string(*segment.group) : segment.name.toStdString());
            csv.text(panel.x.name).number(segment.start).number(segment.end).endRow();
        }
}

void writePoints(CsvWriter& csv, const Panel& panel) {
    for (const ChartSeries& series : panel.series)
        for (const ChartPoint& point : series.points) {
            writeKey(csv, series.key);
            csv.count(panel.x.name == "size" ? static_cast<std::uint64_t>(point.x)
                                             : std::max(point.size, series.key.size));
            csv.text(nameOf(series.base)).text(series.column.empty() ? panel.column : series.column);
            csv.number(point.value).number(point.low).number(point.high).text(panel.x.name).number(point.x).endRow();
        }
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

std::string chartCsv(const Chart& chart, CsvStyle style) {
    using enum ChartId;
    using Layout = std::pair<const char*, void (*)(CsvWriter&, const Panel&)>;
    const ChartId id = chart.id;
    const auto [columns, write] = id == Order || id == OrderMap ? Layout("arrival,thread,group,lane,unit", writeArrival)
                                  : id == Phases || id == Timeline || id == Units
                                      ? Layout("row,span,axis,start,end", writeSpans)
                                  : isOfImages(id) ? Layout("array,row,column,value", writeImage)
                                                   : Layout("timing,metric,value,low,high,axis,x", writePoints);
    CsvWriter csv(style);
    csv.header(std::string("workload,variant,device,precision,params,size,") + columns);
    for (const Panel& panel : chart.panels)
        write(csv, panel);
    return csv.contents();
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
    replaceFile(file.toStdString(), bytes.data().toStdString());
}

} // namespace lanescope
