#pragma once

#include "core/batch/batch.h"

namespace lanescope {

/// The request's arguments are still as they were typed, from `run` on.
int submitCommand(BatchRequest request, const std::string& folder, bool dryRun);

/// 1 if a job has failed or is held, or if all are over and nothing came back.
int collectCommand(const std::string& folder, std::string out);

} // namespace lanescope
