#pragma once

// The one run to make on a GPU that Lanescope has not seen: the doctor, the self-test, the limits, and the tuned
// kernels beside the libraries. What it writes is fit to attach to a bug report.

#include "core/run/scheduler.h"
#include <filesystem>

namespace lanescope {

constexpr const char* checkupSummaryName = "summary.txt";

/// With no `devices` it takes every API of every GPU of this machine, or all of its devices if it has no GPU. `timed`
/// are quick sweeps. Throws a UsageError.
Plan makeCheckupPlan(const std::string& devices, std::vector<Sweep> timed, Catalogue catalogue,
                     const Inventory& inventory);

/// Makes the folder, and returns the run file's name in it. Throws a UsageError if it cannot be written.
std::filesystem::path prepareCheckupFolder(const std::filesystem::path& folder);

/// What runPlan() does for such a plan. The observer gets results that name no host, user, folder or serial.
void runCheckup(const Plan& plan, Catalogue catalogue, const RunObserver& observer, const std::stop_token& stop,
                const WorkerPolicy& policy);

} // namespace lanescope
