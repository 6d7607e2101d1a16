#pragma once

#include "core/analysis/metrics.h"

namespace lanescope {

/// A search ends by measuring its defaults and its best candidate in turn, this many times each.
constexpr std::size_t playOffRounds = 3;

/// The candidates that `tune` measured for one workload, precision and device. It points into its run.
struct Search {
    std::vector<const Result*> tries; ///< in order, from the defaults

    /// How many times as fast as the defaults the winner is. Empty unless there was a play-off, and the challenger
    /// won every round of it and by over 3% in the middle one. Its last result is then the last of `tries`.
    std::optional<double> gain() const;
    Text describe(const DeviceNamer& nameOfDevice = {}) const;
};

std::vector<Search> searchesIn(std::span<const Result> results);

/// The values that a result's knobs had.
Knobs knobsOf(const Result& result);

} // namespace lanescope
