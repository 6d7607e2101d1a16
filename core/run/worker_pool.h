#pragma once

#include "core/run/worker_link.h"
#include <map>
#include <memory>

namespace lanescope {

/// One backend's workers: one for each device in use, started when first needed and replaced after a fault. A split
/// runs in the pool of its first device, which then has workers for the others too.
class WorkerPool {
public:
    WorkerPool(Catalogue catalogue, WorkerPolicy policy, std::stop_token stop);
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    /// Whatever happens to a worker becomes the result's status.
    Result measure(const Point& point, const Plan& plan);

private:
    WorkerLink& workerFor(const DeviceInfo& device);
    /// Throws a Refusal unless the user's kernel ends at a small size on the plan's software device.
    void dryRun(Point point, const Plan& plan, const WorkloadSpec& spec);

    Catalogue m_catalogue;
    WorkerPolicy m_policy;
    std::stop_token m_stop;
    int m_lostLinks = 0; ///< in a row. After two, the machine is not tried again
    Text m_whyLost;
    std::map<Values, Status> m_dryRuns;                           ///< by params
    std::map<std::string, std::unique_ptr<WorkerLink>> m_workers; ///< by device id
};

} // namespace lanescope
