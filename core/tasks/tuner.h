#pragma once

#include "core/run/planning.h"
#include "core/run/scheduler.h"

namespace lanescope {

/// Moves one knob at a time from the defaults, and keeps what is faster, until nothing is or `outOfTime` says so. If
/// it has found anything, that then meets the defaults in a play-off. Returns every result in order, for a Search.
std::vector<Result> searchKnobs(Result defaults, const std::function<Result(const Knobs&)>& measure,
                                const std::function<bool()>& outOfTime);

/// What runPlan() does for a plan from makeTuningPlan(): one search after another, each of which keeps its winner.
void runSearches(const Plan& plan, Catalogue catalogue, const RunObserver& observer, const std::stop_token& stop,
                 const WorkerPolicy& policy);

} // namespace lanescope
