#include "core/run/lane.h"

#include "core/run/split.h"

namespace lanescope {

Lane::Lane(Catalogue catalogue, WorkerPolicy policy, std::stop_token stop)
    : m_catalogue(catalogue), m_policy(std::move(policy)), m_stop(std::move(stop)) {}

Lane::~Lane() {
    if (m_stop.stop_requested()) // a driver's orderly shutdown can take longer than Stop should
        for (auto& [device, worker] : m_workers)
            if (worker)
                worker->kill();
}

WorkerLink& Lane::workerFor(const DeviceInfo& device) {
    std::unique_ptr<WorkerLink>& worker = m_workers[device.id];
    if (!worker || !worker->isAlive())
        worker = std::make_unique<WorkerLink>(device.backend, m_policy, m_stop);
    return *worker;
}

Result Lane::measure(const Point& point, const Plan& plan) {
    const DeviceInfo& device = *findDevice(plan.devices, point.device);
    Result result{.point = point};
    try {
        std::vector<SplitMember> members;
        for (const std::string& id : device.members) {
            const DeviceInfo& member = *findDevice(plan.devices, id);
            members.push_back({member, workerFor(member)});
        }
        result = members.empty() ? workerFor(device).measure(point, plan.method)
                                 : measureSplit(point, requireWorkload(m_catalogue, point.workload), members, plan);
    } catch (const std::exception& error) {
        result.outcome = outcomeOf(error);
    }
    // A lost Vulkan device or a sticky CUDA error lasts as long as its process.
    if (result.status() == Status::Failed)
        m_workers.erase(device.id);
    // When one part of a split ends early, the others still hold their buffers.
    if (result.status() != Status::Ok)
        for (const std::string& id : device.members)
            m_workers.erase(id);
    return result;
}

} // namespace lanescope
