#pragma once

#include "kernels/framework/problem.h"

namespace lanescope::thread_order {

/// A thread's work is `value = value * 1 + 1` over and over, from a whole number in Start to one in End. The compiler
/// is not told the 1s, so it cannot shorten the loop, and the exact answer shows that every step was taken.
enum ArrayIndex : std::size_t { Start, End, Order, Places, Counter };

/// Where and when a thread took its ticket. The kernel writes it as five words.
struct Place {
    std::uint32_t group;
    std::uint32_t lane;
    std::uint32_t unit;
    std::uint32_t began; ///< the clock before its work
    std::uint32_t clock;
};

/// Unit and clock are reported only where the device tells them.
std::unique_ptr<Problem> makeProblem(const Point& point, bool tellsUnit, bool tellsClock);

} // namespace lanescope::thread_order
