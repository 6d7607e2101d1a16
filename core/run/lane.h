#pragma once

#include "core/run/worker_link.h"

#include <memory>

namespace lanescope {

/// One backend's workers: one for each device in use, started when first needed and replaced after a fault.
class Lane {
public:
    Lane(Backend backend, WorkerPolicy policy, std::stop_token stop);
    ~Lane();
    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;

    /// Whatever happens to the worker becomes the result's status.
    Result measure(const Point& point, const Method& method);

private:
    Backend m_backend;
    WorkerPolicy m_policy;
    std::stop_token m_stop;
    std::map<std::string, std::unique_ptr<WorkerLink>> m_workers; ///< by device id
};

} // namespace lanescope
