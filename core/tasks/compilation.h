#pragma once

// Building kernels as a run would, for a device or for a GPU that is not there.

#include "core/run/planning.h"
#include "core/run/worker_link.h"

namespace lanescope {

/// `name` is a GpuTarget's or a device's id. Throws a UsageError that lists the choices.
DeviceInfo chooseTarget(const std::string& name, const Inventory& inventory);

/// The request's workload, variants, precisions, size, settings and kernel, on that target. With no workload it is all
/// of the catalogue that has those variants and precisions. Throws a UsageError.
std::vector<Point> pointsToCompile(const RunRequest& request, Catalogue catalogue, const DeviceInfo& target);

struct Compilation {
    std::vector<CompiledKernel> kernels;
    std::optional<Text> unavailable; ///< why the target has no compiler

    bool succeeded() const;
};

struct CompileOptions {
    std::optional<UserKernel> kernel;
    bool withListings = false;
    WorkerPolicy policy;
};

/// The compiler runs in a worker, and one that crashes costs one point. A device's kernels take what `tune` has kept.
Compilation compileFor(const DeviceInfo& target, std::span<const Point> points, Catalogue catalogue,
                       const CompileOptions& options, const std::stop_token& stop = {});

} // namespace lanescope
