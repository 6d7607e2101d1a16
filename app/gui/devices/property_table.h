#pragma once

#include "app/gui/tables/tables.h"

namespace lanescope {

/// A row for each property and a column for each device. `filter` keeps the rows, and the items of lists, that hold it.
void showProperties(TableModel& model, std::span<const DeviceInfo> devices, const QString& filter);

} // namespace lanescope
