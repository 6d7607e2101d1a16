#pragma once

#include "app/gui/charts/chart.h"

namespace lanescope {

/// Charts side by side, across a page.
using ChartRow = std::vector<Chart>;

constexpr int pageWidth = 940; ///< in the page's own pixels, which printing scales to the paper
constexpr int usualRowHeight = 330;

QImage imageOf(const ChartRow& row, int height);

/// On A4 pages. An image whose source is `row:N` is that one of `rows`, drawn as high as fills its page.
std::string pdfOf(const QString& html, const std::vector<ChartRow>& rows = {});

} // namespace lanescope
