#pragma once

#include "app/gui/tables/tables.h"
#include "core/analysis/comparison.h"
#include "core/store/history.h"

namespace lanescope {

/// Row i is entry i.
void showHistory(TableModel& model, std::span<const HistoryEntry> entries);

void showComparison(TableModel& model, const Comparison& comparison);

} // namespace lanescope
