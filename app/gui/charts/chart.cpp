#include "app/gui/charts/chart.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "core/model/sizes.h"
#include "core/model/strings.h"
#include "kernels/catalogue.h"
#include <QCoreApplication>
#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace lanescope {
namespace {

QStringList notesFor(const Chart& chart, const Run& run) {
    std::set<std::string> drawn = chart.otherDevices;
    for (const Panel& panel : chart.panels)
        for (const ChartSeries& series : panel.series)
            drawn.insert(series.key.device);
    QStringList notes;
    for (const DeviceInfo& device : run.devices)
        if (drawn.contains(device.id))
            drawn.insert(device.members.begin(), device.members.end());
    for (const DeviceInfo& device : run.devices)
        if (drawn.contains(device.id) && !device.isSplit())
            notes << Charts::tr("%1: %2 · %3 · driver %4")
                         .arg(qs(device.id), qs(device.name), kindOf(device), qs(device.driver));
    QStringList hosts;
    for (const DeviceInfo& device : run.devices)
        hosts << qs(run.machineOf(device.id).host);
    hosts.removeDuplicates();
    const bool unchecked = std::ranges::count(run.results, Status::Unchecked, &Result::status) > 0;
    notes << (unchecked ? Charts::tr("Lanescope %1 · %2 · %3")
                        : Charts::tr("Lanescope %1 · %2 · %3 · every result was checked against a reference"))
                 .arg(qs(run.app), hosts.join(", "), qs(run.started).left(10));
    return notes;
}

} // namespace

std::vector<TimeBase> basesOf(TimingChoice choice) {
    if (choice == TimingChoice::Both)
        return {TimeBase::Kernel, TimeBase::Total};
    return {choice == TimingChoice::Kernel ? TimeBase::Kernel : TimeBase::Total};
}

QString leftOutNote(std::size_t seriesInRun) {
    return Charts::tr("the first %1 of %2 series").arg(mostSeries).arg(seriesInRun);
}

QString workloadTitle(std::string_view id) {
    const WorkloadSpec* spec = findWorkload(catalogue(), id);
    return spec != nullptr ? translated(spec->title) : qs(id);
}

QString placeName(const XAxis& axis, double x) {
    const QString number = x == std::floor(x) ? qs(formatSize(static_cast<std::uint64_t>(x))) : figure(x);
    return axis.name == "size" ? Charts::tr("size %1").arg(number) : qs(axis.name) + ' ' + number;
}

QString axisTitle(std::string_view workload, const Axis& axis) {
    const WorkloadSpec* spec = findWorkload(catalogue(), workload);
    if (axis.param.empty())
        return spec != nullptr ? translated(spec->sizeMeaning) : Charts::tr("Size");
    const ParamSpec* param = spec != nullptr ? spec->findParam(axis.param) : nullptr;
    return param != nullptr ? translated(param->title) : qs(axis.param);
}

bool ChartData::any(const std::function<bool(const Result&)>& holds) const {
    return std::ranges::any_of(
        run.results, [&](const Result& result) { return result.point.workload == workload && holds(result); });
}

QString titleOf(const ChartSpec& spec) {
    return Charts::tr(spec.title);
}

Chart buildChart(const ChartSpec& spec, const Run& run, const ChartOptions& given) {
    ChartOptions options = given;
    if (options.workload.empty() && !run.results.empty())
        options.workload = run.results.front().point.workload;
    Chart chart{.spec = &spec};
    spec.build(chart, run, options);
    chart.notes = notesFor(chart, run);
    return chart;
}

const Result* resultToShow(const Run& run, const ChartOptions& options) {
    if (options.result && *options.result < run.results.size())
        return run.results[*options.result].timing() != nullptr ? &run.results[*options.result] : nullptr;
    const Result* best = nullptr;
    const auto rank = [](const Result& result) {
        return std::pair(!result.spans.empty(), result.timing()->upload.has_value());
    };
    for (const Result& result : run.results)
        if (result.timing() != nullptr && result.point.workload == options.workload &&
            (best == nullptr || rank(result) >= rank(*best)))
            best = &result;
    return best;
}

} // namespace lanescope
