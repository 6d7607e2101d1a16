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
constexpr int shortestSide = 100;
constexpr int longestSide = 16384;
constexpr int lowestDpi = 30;
constexpr int highestDpi = 2400;
constexpr double smallestFont = 3;
constexpr double largestFont = 200;
constexpr double centimetresPerInch = 2.54;

/// How a chart becomes a picture.
struct Figure {
    QSize pixels = defaultExportSize;
    std::optional<int> dpi;       ///< sets the size on paper. Unless it is given, PDF has 144 and the others 96
    std::optional<double> points; ///< of the axes' labels; the other text keeps in proportion. Empty: by the size
    bool dark = false;
    bool transparent = false;
    bool withHost = true;
    bool withCaption = true; ///< the title, the subtitle and the notes

    /// What centimetres and points are reckoned by.
    int resolution() const { return dpi.value_or(144); }
    /// The pixels for each of the layout's own.
    double scale() const;
    /// What `points` comes to.
    double fontPoints() const;
    /// Throws a UsageError if the text would leave no room for the chart.
    void requireRoom() const;
    bool operator==(const Figure&) const = default;
};

enum class FigurePreset { Screen, Slide, Column };
constexpr auto enumNames(FigurePreset) {
    return names("screen", "slide", "column");
}

/// It sets the size, the resolution and the font.
Figure withPreset(Figure figure, FigurePreset preset);

/// By the file's extension. Throws a UsageError that lists the choices.
ChartFormat formatOf(const QString& file);

/// Exactly as large as the figure says, whatever the screen's scale factor. A preview is the same layout, times
/// `reduction`.
QImage chartImage(const Chart& chart, const Figure& figure = {}, double reduction = 1);

/// Exactly the points that are drawn.
std::string chartCsv(const Chart& chart, CsvStyle style = CsvStyle::Comma);

/// Throws a UsageError if the file cannot be written, and then leaves any old one as it was.
void exportChart(const Chart& chart, const QString& file, const Figure& figure = {}, CsvStyle style = CsvStyle::Comma);

} // namespace lanescope
