#pragma once

#include "core/dialect/declarations.h"

namespace lanescope::dialect {

/// The declarations, with what OpenCL C or CUDA C has beyond the subset's own words put into those.
Tokens expandSubsetMacros(const std::vector<Declaration>& declarations, Language language);

/// A CUDA name that is a keyword in OpenCL C gets an underscore.
std::string subsetNameOf(const std::string& name, Language language);

} // namespace lanescope::dialect
