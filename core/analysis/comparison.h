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

        /// Above 1 if b is faster.
        double speedup() const { return a->timing()->kernel.median / b->timing()->kernel.median; }
    };

    std::vector<Pair> pairs;            ///< in the order of a
    std::vector<const Result*> onlyInA; ///< timed, with no timed partner
    std::vector<const Result*> onlyInB;

    std::size_t count(Pair::Call call) const;
    Text summary() const;
};
constexpr auto enumNames(Comparison::Pair::Call) {
    return names("same", "faster", "slower");
}

/// Pairs timed results of one workload, variant, device id, size, precision and params. If each run has one device,
/// the two are paired whatever their ids.
Comparison compareRuns(const Run& a, const Run& b);

} // namespace lanescope
