#pragma once

#include "app/gui/tables/tables.h"
#include "core/analysis/comparison.h"
#include "core/store/history.h"

namespace lanescope {

/// The user's name for it, or else its date. A file from elsewhere goes by its own name.
QString nameOf(const HistoryEntry& entry);

Row historyRow(const HistoryEntry& entry);
/// Row i is entry i.
void showHistory(TableModel& model, std::span<const HistoryEntry> entries);

/// Changes of status come first, and then the largest changes of speed.
void showComparison(TableModel& model, const Comparison& comparison, const Run& runA, const Run& runB);

} // namespace lanescope
