#pragma once

#include "kernels/framework/problem.h"
#include "kernels/workloads/peak/steps.h"
#include <algorithm>
#include <array>

namespace lanescope::peak {

/// A step is `value = value * 1 + 1` on whole numbers, so the exact answer shows that every step was taken.
enum ArrayIndex : std::size_t { Start, End };

class PeakProblem final : public Problem {
public:
    explicit PeakProblem(const Point& at)
        : Problem(at, Array("start", Array::Input, at.precision, at.size),
                  Array("end", Array::Output, at.precision, at.size)) {}

    void makeInputs(const ThreadPool& pool) override { fillWholeNumbers(array(Start), point().seed, pool); }

    CheckOutcome check(const ThreadPool& /*pool*/) const override {
        return requireRisenBy(array(Start), array(End), stepsOf(point()));
    }
};

/// Of two shapes, the one whose best of a few runs is the faster. `timeOf` runs one once.
inline std::size_t fasterShape(const std::function<Seconds(std::size_t shape)>& timeOf) {
    constexpr Seconds telling = 0.05;
    std::array<Seconds, 2> best{INFINITY, INFINITY};
    for (int round = 0; round < 5 && (round < 2 || std::min(best[0], best[1]) < telling); ++round)
        for (std::size_t shape = 0; shape < best.size(); ++shape)
            best[shape] = std::min(best[shape], timeOf(shape));
    return best[1] < best[0] ? 1 : 0;
}

} // namespace lanescope::peak
