#pragma once

#include "app/arguments/run_arguments.h"
#include "core/store/csv.h"

namespace lanescope {

// Each returns the exit status, or throws a UsageError.
int devicesCommand(const Machines& machines, bool json);
int doctorCommand();
int workloadsCommand(bool json);
int runCommand(const RunArguments& arguments);
int tourCommand(const RunArguments& arguments);
int tuneCommand(const RunArguments& arguments, bool forget);
int sanitizeCommand(const RunArguments& arguments);
int selftestCommand(const RunArguments& arguments, bool guards);
int checkupCommand(const std::string& devices, const std::string& minutes, const std::string& folder);
int compileCommand(const RunRequest& request, const std::string& target, bool listing, bool json);
int exportCommand(const std::string& runFile, const RunArguments& arguments, CsvStyle style);

int compareCommand(const std::vector<std::string>& files, bool json);

/// Becomes the backend's worker, for a Lanescope at the other end of ssh.
int workerCommand(const std::string& backend);

} // namespace lanescope
