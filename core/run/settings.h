#pragma once

#include "core/model/workload.h"

namespace lanescope {

/// Every combination of the values in `settings`, each of the form KEY=VALUES, and of the other params' defaults.
/// Throws a UsageError that quotes what is wrong and lists the choices.
std::vector<Values> chooseParams(const std::vector<std::string>& settings, const WorkloadSpec& spec);

} // namespace lanescope
