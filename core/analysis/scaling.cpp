#include "core/analysis/scaling.h"
#include "core/model/sizes.h"
#include "core/model/strings.h"
#include "core/model/units.h"
#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace lanescope {

double amdahlSpeedup(double serialFraction, double workers) {
    return 1 / (serialFraction + (1 - serialFraction) / workers);
}

const ScalingPoint& Scaling::best() const {
    return *std::ranges::max_element(points, {}, &ScalingPoint::speedup);
}

double Scaling::serialFraction() const {
    const double nearBest = 0.9 * best().speedup;
    double products = 0;
    double squares = 0;
    for (const ScalingPoint& point : std::span(points).subspan(1)) {
        const double saved = 1 - 1 / point.ideal;
        products += saved * (1 / point.speedup - 1 / point.ideal);
        squares += saved * saved;
        if (point.speedup >= nearBest || points.front().speedup >= nearBest)
            break;
    }
    return squares > 0 ? std::clamp(products / squares, 0.0, 1.0) : 1;
}

Text Scaling::describe(std::string_view name) const {
    const ScalingPoint& top = best();
    if (top.speedup < 1.05)
        return Text(overDevices ? LS_TEXT("Core", "At %1, more devices make %2 no faster.")
                                : LS_TEXT("Core", "At %1, more threads make %2 no faster."),
                    formatSize(key.size), name);
    return Text(overDevices ? LS_TEXT("Core", "At %1, %2 gains %3 on %4 devices, as if %5% of the job were serial.")
                            : LS_TEXT("Core", "At %1, %2 gains %3 on %4 threads, as if %5% of the job were serial."),
                formatSize(key.size), name, formatQuantity(top.speedup, Unit::Ratio), top.workers,
                std::lround(100 * serialFraction()));
}

std::vector<Scaling> scalingsIn(const Run& run, std::string_view workload) {
    std::map<std::tuple<bool, Point::Identity>, Scaling> jobs;
    const auto add = [&](bool overDevices, const Point& key, ScalingPoint point) {
        Scaling& job = jobs.try_emplace({overDevices, key.identity()}, Scaling{key, overDevices}).first->second;
        job.points.push_back(point);
    };
    const bool anySplit = std::ranges::any_of(run.devices, &DeviceInfo::isSplit);
    for (const Result& result : run.results) {
        if (result.timing() == nullptr || (!workload.empty() && result.point.workload != workload))
            continue;
        if (anySplit) {
            const std::vector<std::string>& members = run.deviceOf(result.point).members;
            Point key = result.point;
            key.device = members.empty() ? key.device : members.front();
            double ideal = 0;
            for (const Share& share : result.shares)
                ideal += share.speed;
            const std::uint64_t workers = std::max<std::size_t>(1, members.size());
            add(true, key, {&result, workers, ideal >= 1 ? ideal : static_cast<double>(workers)});
        }
        if (const auto threads = numberIn(result.point.params, "threads"); threads >= 1.0 && threads <= 1e9) {
            Point key = result.point;
            key.params.erase("threads");
            add(false, key, {&result, static_cast<std::uint64_t>(*threads), *threads});
        }
    }

    std::vector<Scaling> all;
    for (auto& [identity, job] : jobs) {
        std::ranges::stable_sort(job.points, {}, &ScalingPoint::workers);
        if (job.points.front().workers != 1 || job.points.back().workers == 1)
            continue;
        const Seconds alone = job.points.front().result->timing()->kernel.median;
        for (ScalingPoint& point : job.points)
            point.speedup = alone / point.result->timing()->kernel.median;
        all.push_back(std::move(job));
    }
    return all;
}

void keepLargestSizes(std::vector<Scaling>& jobs) {
    std::map<Point::Identity, std::uint64_t> largest;
    const auto largestOf = [&](const Scaling& job) -> std::uint64_t& {
        return largest[Axis().keyOf(job.key).identity()];
    };
    for (const Scaling& job : jobs)
        largestOf(job) = std::max(largestOf(job), job.key.size);
    std::erase_if(jobs, [&](const Scaling& job) { return job.key.size < largestOf(job); });
}

SeriesNamer namerOf(const std::vector<Scaling>& jobs, const DeviceNamer& nameOfDevice) {
    std::vector<Series> keys(jobs.size());
    std::ranges::transform(jobs, keys.begin(), [](const Scaling& job) { return Series{job.key}; });
    return SeriesNamer(keys, nameOfDevice);
}

std::optional<Text> scalingHeadline(const Run& run, std::string_view workload, const DeviceNamer& nameOfDevice) {
    std::vector<Scaling> jobs = scalingsIn(run, workload);
    keepLargestSizes(jobs);
    if (jobs.empty())
        return std::nullopt;
    const Scaling& job = *std::ranges::max_element(jobs, {}, [](const Scaling& each) { return each.best().speedup; });
    return job.describe(namerOf(jobs, nameOfDevice)(job.key));
}

std::optional<Text> describeShares(const Result& result, const DeviceNamer& nameOfDevice) {
    if (result.shares.empty())
        return std::nullopt;
    return Text(LS_TEXT("Core", "Shares: %1."), join(result.shares, ", ", [&](const Share& share) {
                    return nameOfDevice(share.device) + ' ' +
                           formatQuantity(static_cast<double>(share.range.count) / result.point.n(), Unit::Share);
                }));
}

} // namespace lanescope
