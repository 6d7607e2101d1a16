#pragma once

#include "core/backends/drivers.h"
#include "core/measure/trial.h"
#include "core/model/workload.h"

namespace lanescope {

/// Answers requests on stdin until it closes, and returns the exit status.
int serve(const Driver& driver, Catalogue catalogue, const TrialFactory& makeTrial) noexcept;

} // namespace lanescope
