#pragma once

#include "core/model/result.h"

namespace lanescope {

/// The results of two runs, paired. It points into the runs.
struct Comparison {
    struct Pair {
        enum Call { Same, Faster, Slower }; ///< of b against a

        const Result* a;
        const Result* b;
        Call call;
        bool noisy = false; ///< it is Same only because the noise is too large to tell
        double margin = 1;  ///< a ratio within this, either way, could be noise

        /// How far from 1 it is, either way.
        double change() const { return std::max(speedup(), 1 / speedup()); }
        /// Above 1 if b is faster.
        double speedup() const { return a->timing()->kernel.median / b->timing()->kernel.median; }
    };

    /// A point whose status differs.
    struct Change {
        const Result* a;
        const Result* b;
    };

    std::vector<Pair> pairs; ///< in the order of a
    std::vector<Change> changed;
    std::vector<const Result*> onlyInA; ///< timed, with no timed partner
    std::vector<const Result*> onlyInB;
    std::optional<Text> difference; ///< what keeps apart the points that have no partner

    std::size_t count(Pair::Call call) const;
    std::vector<Pair> largestFirst() const;
    /// Of the pairs' speed-ups.
    std::optional<double> geometricMean() const;
    std::vector<Text> summary() const;
};
constexpr auto enumNames(Comparison::Pair::Call) {
    return names("same", "faster", "slower");
}

/// Pairs results of one workload, variant, device id, size, precision and params. If each run has one device, the two
/// are paired whatever their ids. docs/method.md says when a difference is called.
Comparison compareRuns(const Run& a, const Run& b);

} // namespace lanescope
