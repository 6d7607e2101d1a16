// A suite is a text file that holds one `run ...` a line.

#pragma once

#include "core/run/planning.h"

namespace lanescope {

constexpr std::size_t mostRunsInSuite = 1000;

struct SuiteRun {
    RunRequest request;
    std::string kernelFile; ///< where the request's kernel came from
    std::size_t line = 0;

    /// As a line of a suite.
    std::string command() const;
    Text leftOutFor(const Text& reason) const;
};

/// From a file, or else the built-in suite of that name. Every line is checked as far as it can be without devices, and
/// a mistake throws a UsageError that gives its line.
std::vector<SuiteRun> readSuite(const std::string& fileOrName);

/// `short` or `full`.
std::vector<SuiteRun> builtInSuite(std::string_view name);

std::string suiteFileOf(std::span<const SuiteRun> runs);

/// `devices` serves the runs that name none. A run that these devices cannot make is left out, with the reason.
Plan makeSuitePlan(std::span<const SuiteRun> runs, const std::string& devices, const Inventory& inventory);

} // namespace lanescope
