#pragma once

// What a scheduler is given. Every path in these files is relative, and of our own choosing.

#include "core/batch/batch.h"

namespace lanescope {

constexpr const char* jobScriptName = "job.sh";
constexpr const char* submitDescriptionName = "job.sub";
constexpr const char* jobLogName = "job.log";
constexpr const char* jobStatusName = "exit-status";

/// Each attempt writes a run file of its own, counted from 1.
std::string attemptNameOf(std::size_t attempt);

/// The names and texts of the files that a job's command reads.
std::map<std::string, std::string> jobInputsOf(const Batch& batch);
std::vector<std::string> jobArgumentsOf(const Batch& batch);

/// For Slurm it holds the request and the arguments. For HTCondor the description does.
std::string jobScriptOf(const Batch& batch, const Job& job);
std::string submitDescriptionOf(const Batch& batch, const Job& job);

} // namespace lanescope
