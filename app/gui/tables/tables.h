#pragma once

// The tables of results and devices, which several pages and the report show.

#include "app/gui/tables/table_model.h"
#include "core/analysis/speedup.h"
#include "core/model/units.h"

namespace lanescope {

/// Row i is the run's result i. Rates and speed-ups are by `base`.
void showResults(TableModel& model, const Run& run, const Baseline& baseline, TimeBase base);

/// The same rows, with only the time and the check.
void showOutcomes(TableModel& model, const Run& run);

/// One row for each series and timing that can be compared with the baseline.
void showSummary(TableModel& model, const Run& run, std::string_view workload, const Baseline& baseline,
                 const std::vector<TimeBase>& bases);

/// One row for each sentence of each result's answer.
void showAnswers(TableModel& model, const Run& run);

/// With their measured limits.
void showDevices(TableModel& model, std::span<const DeviceInfo> devices);

Cell figureCell(std::optional<double> value, Unit unit);
Cell sizeCell(std::uint64_t size);
inline Cell wordsCell(const QString& text) {
    return {.text = text, .tip = text};
}

} // namespace lanescope
