// Why a result is as fast as it is. docs/verdicts.md gives the rules. They use nothing but their arguments.

#pragma once

#include "core/analysis/metrics.h"
#include "core/model/workload.h"

namespace lanescope {

/// The workload, where it is known, tells which variants are its fastest and whether it exists to measure one cost.
Verdict judge(const Result& result, const DeviceInfo& device, TimeBase base = TimeBase::Kernel,
              const WorkloadSpec* spec = nullptr);

/// The one that the result was given, unless it has none or by `base` its transfers prevail.
Verdict verdictOf(const Run& run, const Result& result, TimeBase base);

/// The measured GFLOP/s that bounds a result's arithmetic. That of tensor cores is not measured.
std::optional<double> peakFor(const Result& result, const DeviceInfo& device);

/// "1.2 s = 5% upload + 60% kernel + 35% download". Empty for a result that moved nothing.
std::optional<Text> describePhases(const Result& result);

/// The spans that a result recorded, or else its upload, kernel and download end to end.
std::vector<Span> timelineOf(const Result& result);

} // namespace lanescope
