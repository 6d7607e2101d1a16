#pragma once

#include "core/analysis/metrics.h"
#include "core/model/workload.h"

namespace lanescope {

/// What a run says to the workload's question, as in "On cuda:0 at 1M, divergent is 3.1× slower than uniform." It
/// speaks of a GPU where there is one. Empty if the run lacks the variants, or the question is one about devices.
std::optional<Text> answerToQuestion(const Run& run, const WorkloadSpec& spec, TimeBase base,
                                     const DeviceNamer& nameOfDevice = {});

} // namespace lanescope
