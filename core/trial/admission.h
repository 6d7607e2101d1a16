#pragma once

// What is decided about a point before anything is allocated for it.

#include "core/model/workload.h"
#include "core/trial/trial.h"

namespace lanescope {

/// Throws a `too-large` Refusal, with what is needed and what is free, unless the need fits. Where the driver does not
/// tell how much is free, all of the device's memory counts.
void requireRoom(MemoryNeed need, const DeviceInfo& device, std::optional<std::uint64_t> deviceFree,
                 std::optional<std::uint64_t> hostFree);

/// Predicts how long one run will take, from the same series at smaller sizes.
class Forecast {
public:
    /// Runs a point once warm, and returns the time.
    using Probe = std::function<Seconds(const Point&)>;

    void observe(const Point& point, Seconds seconds);

    /// Probes growing sizes until the estimate is clearly under the limit, clearly over it, or as good as it can get
    /// cheaply. Returns 0 for work so small that no device could be slow at it.
    Seconds estimate(const Point& point, const WorkloadSpec& spec, Seconds limit, const Probe& probe);

private:
    struct Observation {
        Point point;
        Seconds seconds;
    };

    /// The largest that is no larger than `point`.
    const Observation* nearest(const Point& point) const;

    std::vector<Observation> m_observations;
};

} // namespace lanescope
