#include "core/run/lane.h"

#include "core/run/split.h"
#include "core/store/tuning_cache.h"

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
        const WorkloadSpec& spec = requireWorkload(m_catalogue, point.workload);
        const auto methodOn = [&](const DeviceInfo& one) {
            Method method = plan.method;
            if (!plan.untuned)
                method.knobs = loadKnobs(one, point, spec);
            return method;
        };
        std::vector<SplitMember> members;
        for (const std::string& id : device.members) {
            const DeviceInfo& member = *findDevice(plan.devices, id);
            members.push_back({member, workerFor(member), methodOn(member)});
        }
        result = members.empty() ? workerFor(device).measure(point, methodOn(device))
                                 : measureSplit(point, spec, members, plan);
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
