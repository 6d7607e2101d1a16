#pragma once

#include "core/model/device_info.h"
#include "core/model/workload.h"

namespace lanescope {

/// One workload over every combination of these, on each device of the plan.
struct Sweep {
    std::string workload;
    std::vector<std::string> variants;
    std::vector<Scalar> precisions;
    std::vector<Values> params;
    std::vector<std::uint64_t> sizes;

    /// A quick sweep ends on each device once a run takes 100 ms, or before it needs a quarter of free memory.
    bool quick = false;
};

enum class Purpose { Benchmark, Tour, Selftest };

constexpr auto enumNames(Purpose) {
    return names("benchmark", "tour", "selftest");
}

struct Plan {
    Purpose purpose = Purpose::Benchmark;
    std::vector<DeviceInfo> devices;
    std::vector<Sweep> sweeps;
    std::uint64_t seed = 1;
    Method method;
    bool together = false; ///< all backends at once, instead of one point at a time
};

/// A run as the user typed it, in the CLI or the window. An empty field asks for the default.
struct RunRequest {
    std::string workload;
    std::string devices;
    std::string variants;
    std::string sizes;
    std::string precisions;
    std::vector<std::string> settings; ///< each `KEY=VALUES`
    std::string seed;
    std::string budget;
    std::string limit;
    std::string dumpFolder;
    bool together = false;
};

// These throw a UsageError that quotes what is wrong and lists the choices.

/// The part of a request that can be checked before any device is known.
Sweep makeSweep(const RunRequest& request, Catalogue catalogue);
Plan makePlan(const RunRequest& request, Catalogue catalogue, const Inventory& inventory);

/// Every workload and variant at awkward sizes on every device, unless the request narrows them.
Plan makeSelftestPlan(const RunRequest& request, Catalogue catalogue, const Inventory& inventory);

Plan makeTourPlan(std::vector<Sweep> sweeps, std::vector<DeviceInfo> devices);

} // namespace lanescope
