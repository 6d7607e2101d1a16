#pragma once

// One run, made as jobs of a cluster's scheduler. All that belongs to it is in one folder.

#include "core/model/names.h"
#include "core/store/run_file.h"

namespace lanescope {

enum class BatchSystem { HtCondor, Slurm };
constexpr auto enumNames(BatchSystem) {
    return names("htcondor", "slurm");
}

struct Job {
    std::string name; ///< of its folder
    std::string node;
    std::string gpuType;
    std::string id; ///< the scheduler's; empty until it has been submitted
};

/// What every job asks for and runs.
struct Batch {
    BatchSystem system = BatchSystem::Slurm;
    std::vector<Job> jobs;
    std::uint64_t gpus = 1;
    std::uint64_t memoryMebibytes = 0;
    std::uint64_t minutes = 0;
    std::vector<std::string> extraLines;
    std::vector<std::string> arguments; ///< of `lanescope-cli`, without --kernel and --out
    std::optional<UserKernel> kernel;
    std::optional<std::string> suite; ///< the text of the file that `arguments` name as jobSuiteName
};

constexpr const char* jobSuiteName = "runs.suite";

/// As the user typed it.
struct BatchRequest {
    std::string system;
    std::string nodes;
    std::string gpuTypes;
    std::string gpus = "1";
    std::string memory = "8G";
    std::string time = "1h";
    std::vector<std::string> extraLines;
    std::vector<std::string> arguments;
    std::optional<UserKernel> kernel;
    std::optional<std::string> suite;
};

/// Throws a UsageError for anything that a job's files could not hold as data.
Batch makeBatch(const BatchRequest& request);

/// The folder must be new or empty.
void writeBatch(const Batch& batch, const std::filesystem::path& folder);

/// To be run in the job's folder.
std::vector<std::string> submitCommandOf(BatchSystem system);

/// Gives the job its id, here and in the folder. Throws an Error with the scheduler's words if it is refused.
void submitJob(Batch& batch, std::size_t job, const std::filesystem::path& folder);

/// Its system and jobs. Throws a UsageError if the folder holds no batch.
Batch readBatch(const std::filesystem::path& folder);

} // namespace lanescope
