#include "core/run/lane.h"

namespace lanescope {

Lane::Lane(Backend backend, WorkerPolicy policy, std::stop_token stop)
    : m_backend(backend), m_policy(std::move(policy)), m_stop(std::move(stop)) {}

Lane::~Lane() {
    if (m_stop.stop_requested()) // a driver's orderly shutdown can take longer than Stop should
        for (auto& [device, worker] : m_workers)
            if (worker)
                worker->kill();
}

Result Lane::measure(const Point& point, const Method& method) {
    std::unique_ptr<WorkerLink>& worker = m_workers[point.device];
    Result result{.point = point};
    try {
        if (!worker || !worker->isAlive())
            worker = std::make_unique<WorkerLink>(m_backend, m_policy, m_stop);
        result = worker->measure(point, method);
    } catch (const std::exception& error) {
        result.outcome = outcomeOf(error);
    }
    // A lost Vulkan device or a sticky CUDA error lasts as long as its process.
    if (result.status() == Status::Failed)
        worker.reset();
    return result;
}

} // namespace lanescope
