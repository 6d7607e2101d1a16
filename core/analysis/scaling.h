#pragma once

#include "core/analysis/metrics.h"

namespace lanescope {

struct ScalingPoint {
    const Result* result = nullptr;
    std::uint64_t workers = 1;
    double ideal = 1; ///< the number of workers; for unlike devices, the sum of their speeds over the first's
    double speedup = 1;

    double efficiency() const { return speedup / ideal; }
};

/// One job on 1, 2, ... N threads or devices. It points into its run.
struct Scaling {
    Point key; ///< of the result on one worker, without `threads`
    bool overDevices = false;
    std::vector<ScalingPoint> points; ///< by ascending workers, from one

    /// Least squares on time = s + (1 - s) / ideal, up to the first point within a tenth of the best speed-up. Beyond
    /// that the workers have run out of hardware, which Amdahl's law does not describe.
    double serialFraction() const;
    const ScalingPoint& best() const;
    Text describe(std::string_view name) const;
};

double amdahlSpeedup(double serialFraction, double workers);

/// Every job of a workload, or of all if that is empty, that was timed on one worker and on more.
std::vector<Scaling> scalingsIn(const Run& run, std::string_view workload = {});

/// Small sizes mostly show the cost of starting, so a chart or a summary takes each job at its largest.
void keepLargestSizes(std::vector<Scaling>& jobs);
SeriesNamer namerOf(const std::vector<Scaling>& jobs, const DeviceNamer& nameOfDevice = {});
/// The largest size of the job that gained most, in a sentence. Empty if the workload has none.
std::optional<Text> scalingHeadline(const Run& run, std::string_view workload, const DeviceNamer& nameOfDevice = {});

/// "Shares: cpu:0 93%, vulkan:0 7%." Empty unless the result is of a split.
std::optional<Text> describeShares(const Result& result, const DeviceNamer& nameOfDevice = {});

} // namespace lanescope
