#pragma once

#include "app/gui/charts/chart.h"

namespace lanescope {

struct Headline {
    QString answer;
    QString detail;
};

/// What a run that has results says about one of its workloads.
Headline headlineOf(const Run& run, const ChartOptions& shown);

} // namespace lanescope
