#pragma once

#include "core/run/scheduler.h"

namespace lanescope {

/// Does what the plan's purpose says, and returns when that is done or `stop` has ended it.
void runPlan(const Plan& plan, Catalogue catalogue, const RunObserver& observer, const std::stop_token& stop = {},
             const WorkerPolicy& policy = {});

} // namespace lanescope
