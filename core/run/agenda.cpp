#include "core/run/agenda.h"

#include <algorithm>
#include <cmath>

namespace lanescope {
namespace {

constexpr Seconds quickSweepEnd = 0.1;
constexpr double quickMemoryShare = 0.25;

bool suitsQuickSweep(double bytes, const DeviceInfo& device, std::optional<std::uint64_t> hostFree) {
    const auto fits = [](double need, std::optional<std::uint64_t> room) {
        return !room || need <= quickMemoryShare * static_cast<double>(*room);
    };
    const bool twoCopiesOnHost = device.sharesHostMemory && device.backend != Backend::Cpu;
    return fits(bytes, device.memoryFree ? device.memoryFree : device.memoryTotal) &&
           fits(twoCopiesOnHost ? 2 * bytes : bytes, hostFree);
}

bool endsQuickSweep(const Result& result) {
    const Timing* timing = result.timing();
    // After a crash the next size may well work; after anything else it would only be worse.
    return timing != nullptr ? timing->kernel.median >= quickSweepEnd : result.status() != Status::Failed;
}

} // namespace

std::size_t Progress::done() const {
    std::size_t sum = 0;
    for (const auto& [backend, lane] : lanes)
        sum += lane.done;
    return sum;
}

std::size_t Progress::total() const {
    std::size_t sum = 0;
    for (const auto& [backend, lane] : lanes)
        sum += lane.total;
    return sum;
}

Agenda::Agenda(const Plan& plan, Catalogue catalogue, std::optional<std::uint64_t> hostMemoryFree)
    : m_together(plan.together) {
    for (const Sweep& sweep : plan.sweeps) {
        const WorkloadSpec& spec = requireWorkload(catalogue, sweep.workload);
        for (const std::uint64_t size : sweep.sizes)
            for (const DeviceInfo& device : plan.devices)
                for (Point& point : sweep.pointsOn(device, size, spec, plan.seed)) {
                    const bool optional = sweep.quick && size != sweep.sizes.front();
                    if (optional && !suitsQuickSweep(spec.work(point).bytes, device, hostMemoryFree))
                        continue;
                    m_waiting.push_back({std::move(point), device.backend, sweep.quick});
                    ++m_lanes[device.backend].total;
                }
    }
}

bool Agenda::hasWorkFor(Backend backend) const {
    return std::ranges::find(m_waiting, backend, &Entry::backend) != m_waiting.end();
}

std::optional<Point> Agenda::take(Backend backend) {
    const auto next = std::ranges::find(m_waiting, backend, &Entry::backend);
    if (next == m_waiting.end() || (!m_together && (next != m_waiting.begin() || !m_running.empty())))
        return std::nullopt;
    for (auto& [other, running] : m_running)
        running.overlapped = true;
    const bool overlapped = !m_running.empty();
    const auto [added, isNew] = m_running.insert_or_assign(backend, Running{std::move(*next), overlapped});
    m_waiting.erase(next);
    return added->second.entry.point;
}

bool Agenda::finish(Backend backend, const Result& result) {
    const Running running = std::move(m_running.at(backend));
    m_running.erase(backend);
    LaneProgress& lane = m_lanes[backend];
    ++lane.done;
    if (running.entry.quick && endsQuickSweep(result))
        lane.total -= m_waiting.remove_if([&](const Entry& entry) { return entry.point.sameSeries(result.point); });
    return running.overlapped;
}

Progress Agenda::progress() const {
    Progress progress{.lanes = m_lanes};
    for (const auto& [backend, running] : m_running)
        progress.lanes[backend].running = running.entry.point;
    return progress;
}

} // namespace lanescope
