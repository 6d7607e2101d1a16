#include "core/trial/admission.h"
#include "core/measure/measure.h"
#include "core/model/units.h"
#include <algorithm>

namespace lanescope {
namespace {

constexpr double usableShare = 0.95;  // drivers and the system need some of what is free
constexpr double trivialEffort = 2e7; // a fraction of a second even on one slow core
constexpr double probeStep = 8;       // in operations, from one probe to the next
constexpr Seconds telling = 0.02;     // a shorter run may be mostly launch cost
constexpr Seconds longestProbe = 1;
constexpr double comfortableMargin = 30; // a run that leaves the caches can be this much slower per operation

bool fits(double need, std::optional<std::uint64_t> free) {
    return !free || need <= usableShare * static_cast<double>(*free);
}

} // namespace

void requireRoom(MemoryNeed need, const DeviceInfo& device, std::optional<std::uint64_t> deviceFree,
                 std::optional<std::uint64_t> hostFree) {
    if (deviceFree && !fits(need.device, deviceFree))
        throw Refusal(Status::TooLarge, Text(LS_TEXT("Core", "Needs %1 on the device, which has %2 free."),
                                             formatBytes(need.device), formatBytes(*deviceFree)));
    if (device.memoryTotal && !fits(need.device, device.memoryTotal))
        throw Refusal(Status::TooLarge, Text(LS_TEXT("Core", "Needs %1 on the device, which has at most %2 free."),
                                             formatBytes(need.device), formatBytes(*device.memoryTotal)));
    const double onHost = need.host + (device.sharesHostMemory ? need.device : 0);
    if (hostFree && !fits(onHost, hostFree))
        throw Refusal(Status::TooLarge, Text(LS_TEXT("Core", "Needs %1 of the host's memory, of which %2 is free."),
                                             formatBytes(onHost), formatBytes(*hostFree)));
}

Forecast::Part Forecast::runOf(const WorkloadSpec& spec) {
    return {[&spec](const Point& at) { return spec.effortOf(at); }, shortestMeasurement};
}

Forecast::Part Forecast::checksOf(const WorkloadSpec& spec) {
    return {[&spec](const Point& at) { return spec.checkEffortOf(at); }, std::identity()};
}

void Forecast::observe(const Point& point, Seconds seconds) {
    m_observations.push_back({point, seconds});
}

const Forecast::Observation* Forecast::nearest(const Point& point) const {
    const Observation* best = nullptr;
    for (const Observation& seen : m_observations)
        if (seen.point.sameSeries(point) && seen.point.size <= point.size &&
            (best == nullptr || seen.point.size >= best->point.size))
            best = &seen;
    return best;
}

Seconds Forecast::estimate(const Point& point, const Part& part, Seconds limit, const Probe& probe) {
    const auto& effortOf = part.effort;
    const auto predict = [&](const Point& at) {
        const Observation* seen = nearest(at);
        return seen != nullptr ? seen->seconds * effortOf(at) / effortOf(seen->point) : 0;
    };
    if (effortOf(point) <= trivialEffort)
        return 0;

    std::vector<Point> ladder; // descending
    for (Point rung = point; rung.size > 1 && effortOf(rung) > trivialEffort / probeStep; ladder.push_back(rung))
        for (const double above = effortOf(rung); rung.size > 1 && effortOf(rung) > above / probeStep;)
            rung.size /= 2;

    for (; !ladder.empty(); ladder.pop_back()) {
        const Point& rung = ladder.back();
        if (const Observation* seen = nearest(point)) {
            const Seconds needed = part.inAll(predict(point));
            if (needed * comfortableMargin < limit || (seen->seconds >= telling && needed > 2 * limit) ||
                predict(rung) > longestProbe)
                break;
            if (seen->point.size >= rung.size)
                continue;
        }
        observe(rung, probe(rung, predict(rung)));
    }
    // One short run that the system held up must not condemn a point.
    if (const Observation* seen = nearest(point);
        seen != nullptr && seen->seconds < longestProbe && part.inAll(predict(point)) > limit)
        observe(Point(seen->point), std::min(seen->seconds, probe(seen->point, seen->seconds)));
    return predict(point);
}

} // namespace lanescope
