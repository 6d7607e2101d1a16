#pragma once

#include "app/gui/charts/chart.h"

namespace lanescope {

// Each fills in the title, subtitle, panels and legend. buildChart() adds the notes.
void buildMetricChart(Chart& chart, const Run& run, const ChartOptions& options);
void buildScalingChart(Chart& chart, const Run& run, const ChartOptions& options);
void buildOrderChart(Chart& chart, const Run& run);
void buildSummaryChart(Chart& chart, const Run& run);

} // namespace lanescope
