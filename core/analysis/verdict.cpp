#include "core/analysis/verdict.h"
#include "core/model/units.h"
#include <algorithm>
#include <cmath>

namespace lanescope {
namespace {

constexpr double nearLimit = 0.5;
constexpr double farOverLimit = 1.5; // a kernel that only reads passes the measured bandwidth, but not by this much
constexpr double threadsToFillUnit = 128; // a GPU's compute unit needs at least this many to hide any latency

std::string percent(double share) {
    return formatQuantity(share, Unit::Share);
}

bool usesTensorCores(const Result& result) {
    return result.flags.contains(Flag::Tf32) || result.flags.contains(Flag::TensorCores);
}

class Judge {
public:
    Judge(const Result& result, const DeviceInfo& device, bool isFastest)
        : m_isFastest(isFastest),
          m_result(result),
          m_device(device),
          m_seconds(result.timing()->kernel.median),
          m_bandwidth(device.ceilings[Ceiling::Bandwidth]),
          m_rate(peakFor(result, device)),
          m_memoryShare(shareOf(result.work.bytes, m_bandwidth)),
          m_computeShare(shareOf(result.work.flops, m_rate)) {}

    /// The first rule that holds.
    Verdict kernel() const {
        for (const auto rule : {&Judge::launchBound, &Judge::onTensorCores, &Judge::atLimit, &Judge::underfilled,
                                &Judge::nearBandwidth, &Judge::belowLimits})
            if (auto verdict = (this->*rule)())
                return std::move(*verdict);
        if (m_device.isSplit())
            return {.sentences = {Text(
                        LS_TEXT("Core", "A split has no limits of its own. The scaling chart shows what it gains."))}};
        if (m_device.ceilings.measured.empty())
            return {.sentences = {Text(LS_TEXT(
                        "Core", "This device's limits have not been measured. The quick tour measures them."))}};
        return {.sentences = {Text(LS_TEXT("Core", "No measured limit applies to what this workload counts."))}};
    }

    std::optional<Verdict> transferBound() const {
        const double share = transferShare();
        if (share <= 0.5)
            return std::nullopt;
        return Verdict{
            Verdict::TransferBound,
            {Text(LS_TEXT("Core", "Moving the data takes %1 of the total time."), percent(share)),
             Text(LS_TEXT("Core", "Keep it on the device between kernels, or overlap transfers with work."))}};
    }

    void addNotes(Verdict& verdict) const {
        const auto has = [&](Flag flag) { return m_result.flags.contains(flag); };
        std::vector<Text>& notes = verdict.sentences;
        if (verdict.code != Verdict::TransferBound && verdict.code != Verdict::LaunchBound && transferShare() > 0.5)
            notes.push_back(Text(LS_TEXT("Core", "With transfers it takes %1 as long."),
                                 formatQuantity(1 / (1 - transferShare()), Unit::Ratio)));
        if (has(Flag::Throttled))
            notes.push_back(describeThrottling());
        if (has(Flag::Contended))
            notes.push_back(Text(LS_TEXT("Core", "It shared its cores or card with another device at work.")));
        if (has(Flag::Noisy))
            notes.push_back(Text(LS_TEXT("Core", "The samples are noisy: close other programs, or raise the budget.")));
        if (has(Flag::SoftwareDevice))
            notes.push_back(
                Text(LS_TEXT("Core", "This is a software device on the CPU's cores, so it says nothing about a GPU.")));
    }

private:
    double shareOf(double amount, std::optional<double> gigaLimit) const {
        return gigaLimit > 0.0 ? amount / m_seconds / 1e9 / *gigaLimit : 0;
    }
    double share() const { return std::max(m_memoryShare, m_computeShare); }
    bool memoryBinds() const { return m_memoryShare >= m_computeShare; }

    double transferShare() const {
        const Seconds total = m_result.timing()->total.value_or(0);
        return total > m_seconds ? 1 - m_seconds / total : 0;
    }

    Verdict withShare(Verdict::Code code, std::vector<Text> sentences) const {
        return {code, std::move(sentences), share() > 0 ? std::optional(share()) : std::nullopt};
    }

    Text evidence() const {
        if (memoryBinds())
            return Text(LS_TEXT("Core", "%1 is %2 of the device's measured bandwidth."),
                        formatQuantity(m_memoryShare * *m_bandwidth, Unit::GigabytesPerSecond), percent(share()));
        return Text(LS_TEXT("Core", "%1 is %2 of the device's measured peak."),
                    formatQuantity(m_computeShare * *m_rate, Unit::GigaflopsPerSecond), percent(share()));
    }

    std::optional<Verdict> launchBound() const {
        const Seconds launch = std::max(3 * m_device.ceilings[Ceiling::QueuedLaunch].value_or(0),
                                        m_device.ceilings[Ceiling::WaitedLaunch].value_or(0));
        if (m_seconds > launch || share() >= nearLimit || ranOnOneHostThread())
            return std::nullopt;
        const Seconds empty = m_device.ceilings[Ceiling::WaitedLaunch].value_or(launch / 3);
        return withShare(
            Verdict::LaunchBound,
            {Text(LS_TEXT("Core", "It takes %1, and starting an empty kernel and waiting for it takes %2."),
                  formatSeconds(m_seconds), formatSeconds(empty)),
             Text(LS_TEXT("Core", "Give each launch more work."))});
    }

    std::optional<Verdict> onTensorCores() const {
        if (!usesTensorCores(m_result))
            return std::nullopt;
        return Verdict{.sentences = {Text(LS_TEXT("Core", "It uses the tensor cores, whose peak is not measured. They "
                                                          "can pass the peak of ordinary arithmetic."))}};
    }

    bool ranOnOneHostThread() const {
        return m_device.kind == DeviceKind::Cpu && !m_result.kernels.empty() && m_result.kernels.front().groups == 1;
    }

    std::optional<Verdict> atLimit() const {
        if (share() < nearLimit)
            return std::nullopt;
        const bool cached = memoryBinds() && m_result.flags.contains(Flag::CacheResident);
        if (share() > farOverLimit && !cached)
            return overLimit();
        if (!memoryBinds())
            return withShare(
                Verdict::ComputeBound,
                {evidence(),
                 Text(LS_TEXT(
                     "Core",
                     "Arithmetic sets the pace, so only fewer operations or a lower precision would gain much."))});
        if (cached)
            return withShare(
                Verdict::MemoryBound,
                {evidence(),
                 Text(LS_TEXT(
                     "Core",
                     "The data is served from the cache. Use a larger size, or cold caches, to measure memory."))});
        return withShare(
            Verdict::MemoryBound,
            {evidence(), Text(LS_TEXT("Core", "Memory sets the pace, so only moving fewer bytes would gain much."))});
    }

    /// Nothing tells a limit that was measured too low from a cache that the driver does not report.
    Verdict overLimit() const {
        std::vector sentences{
            evidence(),
            Text(LS_TEXT(
                "Core",
                "That limit may have been measured while the machine was busy. The quick tour measures it again."))};
        if (memoryBinds())
            sentences.push_back(
                Text(LS_TEXT("Core", "Or a cache holds part of the data, which a larger size would show.")));
        return withShare(memoryBinds() ? Verdict::MemoryBound : Verdict::ComputeBound, std::move(sentences));
    }

    std::optional<Verdict> underfilled() const {
        if (m_result.kernels.empty() || !m_device.computeUnits)
            return std::nullopt;
        std::uint64_t groups = 0;
        std::uint64_t threads = 0;
        for (const KernelUse& kernel : m_result.kernels) {
            groups = std::max(groups, kernel.groups);
            threads = std::max(threads, kernel.groups * kernel.groupThreads);
        }
        const std::uint64_t units = *m_device.computeUnits;
        const bool fewThreads = m_device.kind == DeviceKind::Gpu &&
                                static_cast<double>(threads) < threadsToFillUnit * static_cast<double>(units);
        if (2 * groups > units && !fewThreads)
            return std::nullopt;
        return withShare(
            Verdict::Underfilled,
            {Text(LS_TEXT("Core",
                          "It has too few threads to fill the device (threads: %1, groups: %2, compute units: %3)."),
                  threads, groups, units),
             Text(LS_TEXT("Core", "Use a larger size, or a variant that spreads the work."))});
    }

    /// Bandwidth is shared with all else on the machine, so it varies far more than arithmetic does.
    std::optional<Verdict> nearBandwidth() const {
        if (m_memoryShare < 1.0 / 3 || m_computeShare > m_memoryShare / 10)
            return std::nullopt;
        return withShare(
            Verdict::MemoryBound,
            {evidence(), Text(LS_TEXT("Core", "Memory sets the pace, but it gets only part of the bandwidth. Check the "
                                              "order of its accesses, and whether other programs are at work."))});
    }

    std::optional<Verdict> belowLimits() const {
        const bool everyLimitKnown = (m_result.work.bytes == 0 || m_bandwidth) && (m_result.work.flops == 0 || m_rate);
        if (share() <= 0 || !everyLimitKnown)
            return std::nullopt;

        return withShare(
            Verdict::BelowLimits,
            {evidence(),
             m_isFastest
                 ? Text(LS_TEXT("Core",
                                "It waits on something else, such as latency or passes over memory that are "
                                "not counted. Try a larger size, and check whether other programs are at work."))
                 : Text(LS_TEXT(
                       "Core",
                       "The way that it is written holds it back. Compare it with the workload's other variants."))});
    }

    Text describeThrottling() const {
        const auto figure = [&](const char* key) { return formatNumber(numberIn(m_result.sensors, key).value_or(0)); };
        const char* usual = m_result.sensors.contains("rated_clock_mhz") ? "rated_clock_mhz" : "max_clock_mhz";
        if (!m_result.sensors.contains("clock_mhz") || !m_result.sensors.contains(usual))
            return Text(LS_TEXT("Core", "The device was throttled. Check its cooling and its power limit."));
        if (!m_result.sensors.contains("temperature_c"))
            return Text(
                LS_TEXT("Core", "The device was throttled to %1 of %2 MHz. Check its cooling and its power limit."),
                figure("clock_mhz"), figure(usual));
        return Text(
            LS_TEXT("Core",
                    "The device was throttled to %1 of %2 MHz, at %3 °C. Check its cooling and its power limit."),
            figure("clock_mhz"), figure(usual), figure("temperature_c"));
    }

    bool m_isFastest; ///< of its workload's variants
    const Result& m_result;
    const DeviceInfo& m_device;
    Seconds m_seconds;
    std::optional<double> m_bandwidth;
    std::optional<double> m_rate;
    double m_memoryShare;
    double m_computeShare;
};

} // namespace

Verdict judge(const Result& result, const DeviceInfo& device, TimeBase base, const WorkloadSpec* spec) {
    if (result.timing() == nullptr)
        return {.sentences = {Text(LS_TEXT("Core", "It has no time to judge."))}};
    const Judge rules(result, device, spec != nullptr && spec->roleOf(result.point.variant) != VariantSpec::Plain);
    const Verdict::Code boundByDesign = spec != nullptr && spec->boundByDesign
                                            ? spec->boundByDesign(result.point).value_or(Verdict::Unknown)
                                            : Verdict::Unknown;
    std::optional<Verdict> verdict = base == TimeBase::Total ? rules.transferBound() : std::nullopt;
    if (boundByDesign == Verdict::LaunchBound)
        verdict = {Verdict::LaunchBound,
                   {Text(LS_TEXT("Core", "These kernels do nothing, so this is the cost of launching them.")),
                    Text(LS_TEXT("Core", "Queue launches, and wait only once."))}};
    else if (boundByDesign == Verdict::TransferBound)
        verdict = {Verdict::TransferBound,
                   {Text(LS_TEXT("Core", "It does nothing but move data between host and device.")),
                    Text(LS_TEXT("Core", "Large transfers from pinned memory are the fastest."))}};
    else if (!verdict)
        verdict = rules.kernel();
    rules.addNotes(*verdict);
    return std::move(*verdict);
}

Verdict verdictOf(const Run& run, const Result& result, TimeBase base) {
    if (result.verdict && base == TimeBase::Kernel)
        return *result.verdict;
    Verdict fresh = judge(result, run.deviceOf(result.point), base);
    return result.verdict && fresh.code != Verdict::TransferBound ? *result.verdict : fresh;
}

std::optional<double> peakFor(const Result& result, const DeviceInfo& device) {
    if (usesTensorCores(result))
        return std::nullopt;
    return device.ceilings[specOf(result.point.precision).peak];
}

std::optional<Text> describePhases(const Result& result) {
    const Timing* timing = result.timing();
    if (timing == nullptr || !timing->upload || !timing->download)
        return std::nullopt;
    const Seconds sum = *timing->upload + timing->kernel.median + *timing->download;
    const long upload = std::lround(100 * *timing->upload / sum);
    const long beforeDownload = std::lround(100 * (1 - *timing->download / sum)); // so that the three make 100
    return Text(LS_TEXT("Core", "%1 = %2% upload + %3% kernel + %4% download"), formatSeconds(sum), upload,
                beforeDownload - upload, 100 - beforeDownload);
}

std::vector<Span> timelineOf(const Result& result) {
    const Timing* timing = result.timing();
    if (timing == nullptr || !result.spans.empty())
        return result.spans;
    std::vector<Span> spans;
    for (const auto& [name, length] :
         {std::pair("upload", timing->upload), {"kernel", timing->kernel.median}, {"download", timing->download}})
        if (const Seconds start = spans.empty() ? 0 : spans.back().end; length)
            spans.push_back({name, start, start + *length});
    return spans;
}

} // namespace lanescope
