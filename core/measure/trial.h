#pragma once

#include "core/device/device.h"
#include "core/device/thread_pool.h"
#include "core/model/result.h"

#include <functional>

namespace lanescope {

/// Where a worker's trials run.
struct Target {
    const DeviceInfo& info;
    Device* device; ///< null on the CPU
    const ThreadPool& pool;
};

/// In bytes, as doubles for the same reason as Work.
struct MemoryNeed {
    double host = 0;
    double device = 0;
};

struct Transfers {
    Seconds upload = 0;
    Seconds download = 0;
    Seconds total = 0; ///< on the host's clock, from the start of the upload to the end of the download
};

struct RoundTrip {
    Seconds kernel = 0;
    std::optional<Transfers> transfers; ///< empty on the CPU
};

struct Mismatch {
    Text reason;
};

using CheckOutcome = std::variant<CheckReport, Mismatch>;

/// One variant of a workload at one point. Making one is cheap: nothing is allocated before prepare().
class Trial {
public:
    Trial() = default;
    virtual ~Trial() = default;
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;

    virtual MemoryNeed memoryNeed() const = 0;
    virtual void compile() = 0;

    /// Allocates, and makes the inputs. `expected` is a guess at one run's time, for cutting up long dispatches.
    virtual void prepare(Seconds expected) = 0;

    /// Whether a run consumes something, such as a counter, that reset() must restore before the next.
    virtual bool needsReset() const = 0;
    virtual void reset() = 0;

    /// Fills the outputs with a pattern that no check accepts.
    virtual void poison() = 0;
    virtual void evictCaches() = 0;

    /// The time of `repeats` runs in a row, with the data where the last roundTrip() left it.
    virtual Seconds run(std::uint32_t repeats) = 0;

    /// Uploads, runs once and downloads.
    virtual RoundTrip roundTrip() = 0;

    /// Compares every element that the last roundTrip() brought back with a reference.
    virtual CheckOutcome check() = 0;

    /// Adds the tuning, and if the result is ok, the answer and data.
    virtual void describe(Result& result) const = 0;
    virtual void dump(const std::string& folder) const = 0;
};

struct TrialRequest {
    Point point;
    Target target;
    bool guards = false;
};

/// Throws an `unsupported` Refusal for a variant that the target does not have.
using TrialFactory = std::function<std::unique_ptr<Trial>(const TrialRequest&)>;

} // namespace lanescope
