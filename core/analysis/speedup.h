#pragma once

#include "core/analysis/metrics.h"
#include <map>
#include <tuple>

namespace lanescope {

/// What speed-ups are taken against.
struct Baseline {
    std::string device;  ///< empty: the run's CPU
    std::string variant; ///< empty: the device's fastest variant at each size

    bool operator==(const Baseline&) const = default;
};

/// `cpu:0` or `cpu:0/simple`. Throws a UsageError that lists the choices unless they have this one.
Baseline parseBaseline(std::string_view text, std::span<const DeviceInfo> devices,
                       const std::vector<std::string>& variants);
Baseline parseBaseline(std::string_view text, const Run& run);

struct SpeedupSummary {
    Point series;
    double mean = 0; ///< geometric, as suits ratios
    double best = 0;
    double worst = 0;
    std::uint64_t bestSize = 0;
    std::uint64_t worstSize = 0;

    /// The smallest size from which it is clearly faster at every size measured.
    std::optional<std::uint64_t> winsFrom;
};

/// Whether their medians are over 5% apart and their quartile ranges do not meet.
bool clearlyFaster(const Result& faster, const Result& slower, TimeBase base);

/// Compares each result with the baseline's result for the same workload, size, precision and params.
/// It points into the run, which must outlive it unchanged.
class Speedups {
public:
    Speedups(const Run& run, Baseline baseline, TimeBase base, DeviceNamer nameOfDevice = {});

    const Result* referenceFor(const Point& point) const;
    std::optional<double> of(const Result& result) const;

    /// "cpu:0 tuned", or "cpu:0, fastest of simple, tuned". Empty if the baseline has no result for the workload.
    std::optional<Text> name(std::string_view workload) const;

    /// For each series that shares a size with the baseline and is not the baseline itself.
    std::vector<SpeedupSummary> summaries(std::string_view workload) const;

    /// The answer in a sentence or two, such as "At 2048, cuda:0 is 41× as fast as cpu:0, and ahead from 256."
    std::optional<Text> headline(std::string_view workload) const;

private:
    using Key = std::tuple<std::string, std::uint64_t, Scalar, Values>;
    static Key keyOf(const Point& point);
    std::optional<SpeedupSummary> summarise(const Series& series) const;
    std::optional<Text> fastestAlone(const std::vector<Series>& all) const;

    const Run& m_run;
    Baseline m_baseline;
    TimeBase m_base;
    DeviceNamer m_nameOfDevice;
    std::map<Key, const Result*> m_references;
    std::map<Key, const Result*> m_atAnyThreads; ///< for a device that does not take the CPU's `threads`
};

} // namespace lanescope
