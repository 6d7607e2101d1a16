// The folder in which every run is kept.

#pragma once

#include "core/model/plan.h"
#include <filesystem>

namespace lanescope {

struct HistoryEntry {
    std::filesystem::path file;
    std::string name; ///< the user's; empty if they gave none
    std::string started;
    std::string host;
    std::vector<std::string> workloads;
    std::vector<DeviceInfo> devices;
    Purpose purpose = Purpose::Benchmark;
    bool isSuite = false;
    bool isTrial = false;        ///< of a user's own kernel
    std::optional<Text> trouble; ///< why the file cannot be read
};

/// Empty for a user with no home.
std::optional<std::filesystem::path> historyFolder();
/// Newest first. It reads only the first line of each file.
std::vector<HistoryEntry> listHistory();
/// Of a run file or a CSV, wherever it is.
HistoryEntry describeRunFile(const std::filesystem::path& file);

/// A run's name is kept in a file beside it, which leaves the run itself as it was written.
std::filesystem::path nameFileOf(const std::filesystem::path& runFile);
std::string runName(const std::filesystem::path& runFile);
/// An empty name removes it. Throws a UsageError if it cannot be written.
void setRunName(const std::filesystem::path& runFile, std::string_view name);

/// The plan that a run file recorded, on the devices that have the same ids now. Throws a UsageError if one is gone, or
/// the file has no plan.
Plan recordedPlan(const std::filesystem::path& runFile, std::span<const DeviceInfo> devices);

} // namespace lanescope
