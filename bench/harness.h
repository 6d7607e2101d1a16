#pragma once

#include "core/model/device_info.h"

namespace lanescope::bench {

/// What Lanescope itself costs, and whether its figures repeat and follow the work.
void reportOnHarness(const Inventory& inventory);

} // namespace lanescope::bench
