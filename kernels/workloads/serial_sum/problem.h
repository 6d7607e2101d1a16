#pragma once

#include "kernels/framework/problem.h"
#include <array>

namespace lanescope::serial_sum {

/// One for the serial part, and then one for each thread of the rest.
enum ArrayIndex : std::size_t { Sums };

/// Some numbers, and the threads that add them in equal runs.
struct Phase {
    Slice numbers;
    std::uint64_t threads;
    std::uint64_t firstSum;

    std::uint64_t share() const;
    Slice numbersOf(std::uint64_t thread) const;
};

/// The serial part and the rest. Either may have no numbers.
std::array<Phase, 2> phasesOf(const Point& point);
std::unique_ptr<Problem> makeProblem(const Point& point);

} // namespace lanescope::serial_sum
