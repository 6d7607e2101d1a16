#pragma once

#include "app/gui/charts/chart.h"
#include "core/store/csv.h"
#include <QImage>

namespace lanescope {

enum class ChartFormat { Png, Svg, Pdf, Csv };

constexpr auto enumNames(ChartFormat) {
    return names("png", "svg", "pdf", "csv");
}

constexpr QSize defaultExportSize(1600, 1000);

/// By the file's extension. Throws a UsageError that lists the choices.
ChartFormat formatOf(const QString& file);

/// Exactly `pixels` large, whatever the screen's scale factor.
QImage chartImage(const Chart& chart, QSize pixels = defaultExportSize);

/// Exactly the points that are drawn.
std::string chartCsv(const Chart& chart, CsvStyle style = CsvStyle::Comma);

/// Throws a UsageError if the file cannot be written, and then leaves any old one as it was.
void exportChart(const Chart& chart, const QString& file, QSize pixels = defaultExportSize,
                 CsvStyle style = CsvStyle::Comma);

} // namespace lanescope
