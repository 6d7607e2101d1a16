#pragma once

#include "app/gui/tables/tables.h"

namespace lanescope {

void showFindings(TableModel& model, std::span<const Finding> findings);

/// The first few thousand elements of each of a result's arrays.
void showArrays(TableModel& model, const Result& result, const QString& device);

} // namespace lanescope
