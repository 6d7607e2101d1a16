#pragma once

#include "core/model/workload.h"

namespace lanescope {

/// One workload over every combination of these, on each device of the plan.
struct Sweep {
    std::string workload;
    std::vector<std::string> variants;
    std::vector<Scalar> precisions;
    std::vector<Values> params;
    std::vector<std::uint64_t> sizes;

    /// A quick sweep ends on each device once a run takes 100 ms, or before it needs a quarter of free memory.
    bool quick = false;
    bool defaultVariants = false;     ///< each backend takes its own default in place of `variants`
    std::vector<std::string> devices; ///< ids; empty for every device of the plan that is not a split

    /// What it comes to on one device, at one size.
    std::vector<Point> pointsOn(const DeviceInfo& device, std::uint64_t size, const WorkloadSpec& spec,
                                std::uint64_t seed) const;
    bool runsOn(const DeviceInfo& device) const;
};

/// A point that measures one of a device's ceilings once it is large enough. It starts small.
struct CeilingProbe {
    Ceiling ceiling;
    Point point;
    std::uint64_t largestSize;
};

/// How a split divides its work.
enum class Shares { Speed, Equal };
constexpr auto enumNames(Shares) {
    return names("speed", "equal");
}

/// What a check-up has beyond its sweeps, of which the quick ones are timed and the rest are the self-test.
struct CheckupSetting {
    Seconds duration = 480;
    std::string folder; ///< for the summary; empty for none
    std::string doctor; ///< what the doctor found amiss, in English
    std::vector<Unavailable> unavailable;
};

struct Plan {
    Purpose purpose = Purpose::Benchmark;
    std::vector<DeviceInfo> devices;
    std::vector<Sweep> sweeps;
    std::uint64_t seed = 1;
    Method method;
    bool together = false; ///< all backends at once, instead of one point at a time
    Shares shares = Shares::Speed;
    bool untuned = false;      ///< leave aside the winners that `tune` has kept
    Seconds searchBudget = 20; ///< of `tune`, for each workload, precision and device
    std::optional<DeviceInfo>
        dryRunDevice; ///< a software device, on which a user's kernel must end before a GPU gets it
    /// For the ceilings that devices lack, and in a tour for all. Without any, verdicts may be `unknown`.
    std::vector<CeilingProbe> probes;

    std::vector<Unavailable> crashedDrivers; ///< whose devices the run would otherwise have had
    CheckupSetting checkup;

    /// A suite's runs, which are made in turn. Its own devices and sweeps are then only the sum of theirs.
    std::vector<Plan> parts;
    std::vector<Text> leftOut; ///< as in Run

    /// Those that a speed-up could be taken against.
    std::vector<std::string> variants(Catalogue catalogue) const;
    void addPart(const Plan& part);
};

} // namespace lanescope
