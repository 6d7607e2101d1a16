#pragma once

#include "core/model/point.h"
#include <cmath>

namespace lanescope::peak {

/// Multiply-adds for each element: two operations each, against one read and one write.
inline std::uint32_t stepsOf(const Point& point) {
    return static_cast<std::uint32_t>(std::lround(point.realParam("intensity") * point.scalarBytes()));
}

} // namespace lanescope::peak
