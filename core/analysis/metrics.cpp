#include "core/analysis/metrics.h"

#include "core/model/strings.h"

#include <algorithm>

namespace lanescope {
namespace {

std::optional<double> gigaRate(double amount, const Result& result, TimeBase base) {
    const auto seconds = secondsOf(result, base);
    return seconds && amount > 0 ? std::optional(amount / *seconds / 1e9) : std::nullopt;
}

} // namespace

std::optional<Seconds> secondsOf(const Result& result, TimeBase base) {
    const Timing* timing = result.timing();
    if (timing == nullptr)
        return std::nullopt;
    const auto seconds = base == TimeBase::Kernel ? timing->kernel.median : timing->total;
    return seconds > 0.0 ? seconds : std::nullopt;
}

std::optional<double> gigaflops(const Result& result, TimeBase base) {
    return gigaRate(result.work.flops, result, base);
}

std::optional<double> gigabytesPerSecond(const Result& result, TimeBase base) {
    return gigaRate(result.work.bytes, result, base);
}

std::vector<Series> seriesOf(const Run& run, std::string_view workload) {
    std::vector<Series> all;
    for (const Result& result : run.results) {
        if (result.point.workload != workload)
            continue;
        auto series = std::ranges::find_if(all, [&](const Series& s) { return s.key().sameSeries(result.point); });
        if (series == all.end())
            series = all.emplace(all.end());
        series->results.push_back(&result);
    }
    for (Series& series : all)
        std::ranges::stable_sort(series.results, {}, [](const Result* result) { return result->point.size; });
    std::ranges::stable_sort(all, {}, [&](const Series& series) { return &run.deviceOf(series.key()); });
    return all;
}

std::vector<std::string> workloadsIn(const Run& run) {
    std::vector<std::string> workloads;
    for (const Result& result : run.results)
        if (std::ranges::find(workloads, result.point.workload) == workloads.end())
            workloads.push_back(result.point.workload);
    return workloads;
}

SeriesNamer::SeriesNamer(const std::vector<Series>& all) : m_first(all.empty() ? Point() : all.front().key()) {
    const auto noteDifferences = [&](const Values& these, const Values& those) {
        for (const auto& [key, value] : these)
            if (const auto other = those.find(key); other == those.end() || other->second != value)
                m_differingParams.insert(key);
    };
    for (const Series& series : all) {
        m_variantsDiffer = m_variantsDiffer || series.key().variant != m_first.variant;
        m_precisionsDiffer = m_precisionsDiffer || series.key().precision != m_first.precision;
        noteDifferences(series.key().params, m_first.params);
        noteDifferences(m_first.params, series.key().params);
    }
}

std::string SeriesNamer::operator()(const Point& point) const {
    std::vector<std::string> words{point.device};
    if (m_variantsDiffer)
        words.push_back(point.variant);
    if (m_precisionsDiffer)
        words.emplace_back(nameOf(point.precision));
    for (const auto& [key, value] : point.params)
        if (m_differingParams.contains(key))
            words.push_back(key + '=' + toString(value));
    return join(words, " ");
}

std::string SeriesNamer::shared() const {
    std::vector<std::string> words;
    if (!m_variantsDiffer)
        words.push_back(m_first.variant);
    if (!m_precisionsDiffer)
        words.emplace_back(nameOf(m_first.precision));
    for (const auto& [key, value] : m_first.params)
        if (!m_differingParams.contains(key))
            words.push_back(key + '=' + toString(value));
    return join(words, ", ");
}

std::optional<double> DeviceSummary::gbps() const {
    return bandwidth != nullptr ? gigabytesPerSecond(*bandwidth, TimeBase::Kernel) : std::nullopt;
}

std::optional<double> DeviceSummary::gflops() const {
    return rate != nullptr ? gigaflops(*rate, TimeBase::Kernel) : std::nullopt;
}

std::optional<double> DeviceSummary::transferGbps() const {
    const Timing* timing = bandwidth != nullptr ? bandwidth->timing() : nullptr;
    const Seconds moving = timing != nullptr ? timing->upload.value_or(0) + timing->download.value_or(0) : 0;
    return moving > 0 ? std::optional(bandwidth->work.bytes / moving / 1e9) : std::nullopt;
}

std::vector<DeviceSummary> summariseDevices(const Run& run) {
    std::vector<DeviceSummary> summaries;
    for (const DeviceInfo& device : run.devices) {
        DeviceSummary summary{.device = &device};
        for (const Result& result : run.results) {
            if (result.point.device != device.id || result.timing() == nullptr)
                continue;
            if (result.work.flops < result.work.bytes) { // under one FLOP per byte, memory sets the pace on any device
                if (summary.bandwidth == nullptr ||
                    std::pair(result.work.bytes, gigabytesPerSecond(result, TimeBase::Kernel)) >
                        std::pair(summary.bandwidth->work.bytes,
                                  gigabytesPerSecond(*summary.bandwidth, TimeBase::Kernel)))
                    summary.bandwidth = &result;
            } else if (summary.rate == nullptr ||
                       gigaflops(result, TimeBase::Kernel) > gigaflops(*summary.rate, TimeBase::Kernel)) {
                summary.rate = &result;
            }
        }
        summaries.push_back(summary);
    }
    return summaries;
}

} // namespace lanescope
