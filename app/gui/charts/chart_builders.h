#pragma once

#include "app/gui/charts/chart.h"

namespace lanescope {

// Each fills in the title, subtitle, panels and legend. buildChart() adds the notes.
void buildMetricChart(Chart& chart, const Run& run, const ChartOptions& options);
void buildScalingChart(Chart& chart, const Run& run, const ChartOptions& options);
void buildRooflineChart(Chart& chart, const Run& run, const ChartOptions& options);
void buildPhasesChart(Chart& chart, const Run& run, const ChartOptions& options);
void buildTimelineChart(Chart& chart, const Run& run, const ChartOptions& options);
void buildHistogramChart(Chart& chart, const Run& run, const ChartOptions& options);
void buildOrderChart(Chart& chart, const std::vector<ThreadOrder>& launches);
void buildSearchChart(Chart& chart, const Run& run, const ChartOptions& options);
void buildImageChart(Chart& chart, const Run& run, const ChartOptions& options);
void buildPictureChart(Chart& chart, const Run& run, const ChartOptions& options);
void buildSummaryChart(Chart& chart, const Run& run);

/// Whether the result can be drawn on a roofline.
bool hasRoof(const Run& run, const Result& result);

} // namespace lanescope
