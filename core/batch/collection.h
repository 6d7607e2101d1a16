#pragma once

// What has become of a batch's jobs.

#include "core/batch/batch.h"

namespace lanescope {

struct JobState {
    enum Code { Unsubmitted, Waiting, Running, Held, Failed, Done, Unknown };

    Code code = Unknown;
    std::string detail; ///< in the scheduler's or the job's own words
    std::size_t results = 0;
};
constexpr auto enumNames(JobState::Code) {
    return names("not submitted", "waiting", "running", "held", "failed", "done", "unknown");
}

struct Collection {
    std::vector<JobState> states; ///< one for each job
    LoadedRun merged;             ///< devices are `NODE/cuda:0`
};

/// A point that several attempts measured on one node counts once. A file that cannot be read becomes a warning.
Collection collectBatch(const Batch& batch, const std::filesystem::path& folder);

} // namespace lanescope
