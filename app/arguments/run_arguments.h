#pragma once

// The arguments that `lanescope-cli run` and `lanescope run` share.

#include "core/run/planning.h"

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace lanescope {

struct Machines {
    std::vector<std::string> hosts;
    bool deploy = false;
};

struct RunArguments {
    Machines machines;
    RunRequest request;
    std::string baseline;
    std::string out;
    std::string csv;
    bool skipLimits = false;
};

/// --device, --variant, --size, --precision, --set, --seed and --limit.
void addSelectionOptions(CLI::App& command, RunRequest& request);

/// --host and --deploy. A bad name makes parsing throw a UsageError.
void addMachineOptions(CLI::App& command, Machines& machines);

/// The file is read while the arguments are parsed, which may then throw a UsageError.
CLI::Option* addKernelOption(CLI::App& command, RunRequest& request);

/// --baseline, --skip-limits, --out and --csv.
void addResultOptions(CLI::App& command, RunArguments& arguments);

/// The `run` command: a workload, the selection options and the rest.
CLI::App* addRunCommand(CLI::App& app, RunArguments& arguments, const std::string& description);

/// Parses, and for --help, --version or a mistake prints what is due and returns the exit status. So it does for
/// --manual and --complete WORDS, which serve the installation and the shells.
std::optional<int> parseArguments(CLI::App& app, int argc, const char* const* argv);

/// Prints the message, and returns the exit status: 2 for a UsageError, else 1.
int reportFailure(const char* program, const std::exception& error);

/// Throws a UsageError for a file or folder that could not be written, before any time is spent on the run.
void prepareOutputs(const RunArguments& arguments, const std::string& screenshot = {});

} // namespace lanescope
