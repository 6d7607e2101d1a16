#pragma once

#include "core/backends/driver.h"
#include "core/model/workload.h"
#include "core/trial/trial.h"

namespace lanescope {

/// Answers requests on stdin until it closes, and returns the exit status.
int serve(const Driver& driver, Catalogue catalogue, const TrialFactory& makeTrial) noexcept;

} // namespace lanescope
