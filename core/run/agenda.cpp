#include "core/run/agenda.h"

#include <algorithm>
#include <cmath>
#include <set>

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

std::set<std::string> hostsOf(const DeviceInfo& device, const Plan& plan) {
    std::set<std::string> hosts;
    for (const std::string& id : device.isSplit() ? device.members : std::vector{device.id})
        hosts.insert(findDevice(plan.devices, id)->route.host);
    return hosts;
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
                    if (optional && !suitsQuickSweep(spec.work(point).bytes, device,
                                                     device.route.host.empty() ? hostMemoryFree : std::nullopt))
                        continue;
                    const LaneId lane{device.backend, device.route.host};
                    m_waiting.push_back({std::move(point), lane, hostsOf(device, plan), sweep.quick});
                    ++m_lanes[device.backend].total;
                }
    }
}

bool Agenda::Entry::meets(const Entry& other) const {
    return std::ranges::any_of(hosts, [&](const std::string& host) { return other.hosts.contains(host); });
}

std::set<LaneId> Agenda::lanes() const {
    std::set<LaneId> all;
    for (const Entry& entry : m_waiting)
        all.insert(entry.lane);
    return all;
}

bool Agenda::hasWorkFor(const LaneId& lane) const {
    return std::ranges::find(m_waiting, lane, &Entry::lane) != m_waiting.end();
}

std::optional<Point> Agenda::take(const LaneId& lane) {
    const auto next = std::ranges::find(m_waiting, lane, &Entry::lane);
    if (next == m_waiting.end())
        return std::nullopt;
    const auto meets = [&](const Entry& other) { return next->meets(other); };
    const bool overlapped =
        std::ranges::any_of(m_running, [&](const auto& other) { return meets(other.second.entry); });
    if (!m_together && (overlapped || std::any_of(m_waiting.begin(), next, meets)))
        return std::nullopt;
    for (auto& [other, running] : m_running)
        running.overlapped = running.overlapped || meets(running.entry);
    const auto [added, isNew] = m_running.insert_or_assign(lane, Running{std::move(*next), overlapped});
    m_waiting.erase(next);
    return added->second.entry.point;
}

bool Agenda::finish(const LaneId& id, const Result& result) {
    const Running running = std::move(m_running.at(id));
    m_running.erase(id);
    LaneProgress& lane = m_lanes[id.backend];
    ++lane.done;
    if (running.entry.quick && endsQuickSweep(result))
        lane.total -= m_waiting.remove_if([&](const Entry& entry) { return entry.point.sameSeries(result.point); });
    return running.overlapped;
}

Progress Agenda::progress() const {
    Progress progress{.lanes = m_lanes};
    for (const auto& [lane, running] : m_running)
        progress.lanes[lane.backend].running = running.entry.point;
    return progress;
}

} // namespace lanescope
