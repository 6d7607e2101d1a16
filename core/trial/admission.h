#pragma once

// What is decided about a point before anything is allocated for it.

#include "core/model/workload.h"
#include "core/trial/trial.h"

namespace lanescope {

/// Throws a `too-large` Refusal, with what is needed and what is free, unless the need fits. Where the driver does not
/// tell how much is free, all of the device's memory counts.
void requireRoom(MemoryNeed need, const DeviceInfo& device, std::optional<std::uint64_t> deviceFree,
                 std::optional<std::uint64_t> hostFree);

/// Predicts how long a part of a point will take, from the same series at smaller sizes.
class Forecast {
public:
    /// Returns the part's time at a point. `expected` is a guess at that, or 0.
    using Probe = std::function<Seconds(const Point& point, Seconds expected)>;

    struct Part {
        std::function<double(const Point&)> effort; ///< roughly in instructions
        std::function<Seconds(Seconds)> inAll;      ///< what the point spends on it, if it takes so long once
    };

    /// One run of the kernel.
    static Part runOf(const WorkloadSpec& spec);
    /// All that the host does for a point's two checks: poisoning, moving the data and comparing it.
    static Part checksOf(const WorkloadSpec& spec);

    void observe(const Point& point, Seconds seconds);

    /// Probes growing sizes until the estimate is clearly under the limit, clearly over it, or as good as it can get
    /// cheaply. Returns 0 for work so small that no device could be slow at it.
    Seconds estimate(const Point& point, const Part& part, Seconds limit, const Probe& probe);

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
