#pragma once

#include "core/analysis/comparison.h"

namespace lanescope {

/// What `compare --json` prints.
std::string comparisonDocument(const Comparison& comparison);

} // namespace lanescope
