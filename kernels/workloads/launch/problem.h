#pragma once

#include "kernels/framework/problem.h"

namespace lanescope::launch {

enum ArrayIndex : std::size_t { Launches };

class LaunchProblem final : public Problem {
public:
    explicit LaunchProblem(const Point& at) : Problem(at, Array("launches", Array::Counter, Scalar::U32, 1)) {}

    CheckOutcome check(const ThreadPool& /*pool*/) const override {
        return requireEach<std::uint32_t>(array(Launches), [&](std::uint64_t) { return point().size; });
    }
};

} // namespace lanescope::launch
