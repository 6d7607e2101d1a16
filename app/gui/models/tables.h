#pragma once

// What each of the window's tables holds.

#include "app/gui/models/table_model.h"
#include "core/analysis/comparison.h"
#include "core/analysis/speedup.h"
#include "core/model/units.h"
#include "core/store/history.h"

namespace lanescope {

/// Row i is the run's result i. Rates and speed-ups are by `base`.
void showResults(TableModel& model, const Run& run, const Baseline& baseline, TimeBase base);

/// The same rows, with only the time and the check.
void showOutcomes(TableModel& model, const Run& run);
void showFindings(TableModel& model, std::span<const Finding> findings);
/// The first few thousand elements of each of a result's arrays.
void showArrays(TableModel& model, const Result& result);

/// One row for each series and timing that can be compared with the baseline.
void showSummary(TableModel& model, const Run& run, std::string_view workload, const Baseline& baseline,
                 const std::vector<TimeBase>& bases);

/// One row for each sentence of each result's answer.
void showAnswers(TableModel& model, const Run& run);

/// A row for each property and a column for each device. `filter` keeps the rows, and the items of lists, that hold it.
void showProperties(TableModel& model, std::span<const DeviceInfo> devices, const QString& filter);

/// Row i is entry i.
void showHistory(TableModel& model, std::span<const HistoryEntry> entries);
void showComparison(TableModel& model, const Comparison& comparison);
/// With their measured limits.
void showDevices(TableModel& model, std::span<const DeviceInfo> devices);

Cell figureCell(std::optional<double> value, Unit unit);
Cell sizeCell(std::uint64_t size);

} // namespace lanescope
