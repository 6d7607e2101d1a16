#include "core/trial/point_runner.h"

#include "core/measure/measure.h"
#include "core/model/sizes.h"
#include "core/model/units.h"
#include "core/platform/memory.h"

#include "core/platform/sensors.h"
#include <algorithm>
#include <utility>

namespace lanescope {
namespace {

constexpr Seconds gpuIdleAfter = 0.25; // by then it may have lowered its clocks
constexpr Seconds gpuWarmUp = 0.5;

} // namespace

PointRunner::PointRunner(Target target, Catalogue catalogue, TrialFactory makeTrial)
    : m_target(target), m_catalogue(catalogue), m_makeTrial(std::move(makeTrial)) {}

std::optional<Result> PointRunner::prepare(const Point& point, const Method& method) {
    m_trial.reset();
    m_method = method;
    m_result = {.point = point};
    if (m_target.info.kind == DeviceKind::Software)
        m_result.flags.insert(Flag::SoftwareDevice);
    try {
        const WorkloadSpec& spec = requireWorkload(m_catalogue, point.workload);
        m_result.work = spec.work(point);
        if (const VariantSpec* variant = spec.findVariant(point.variant); variant != nullptr && variant->tf32)
            m_result.flags.insert(Flag::Tf32);
        requireSupport(spec);
        auto trial = m_makeTrial({point, m_target, method.guards, method.knobs, method.kernel, method.tracesAccesses});
        requireRoom(trial->memoryNeed(), m_target.info,
                    m_target.device != nullptr ? m_target.device->memoryFree() : std::nullopt, hostMemory().available);
        const Stopwatch compiling;
        trial->compile();
        m_compileTime = compiling.seconds();
        // Probes would run a user's kernel before the clock of its limit has started.
        trial->prepare(method.timed && point.variant != customVariant ? requireTime(spec) : 0);
        m_trial = std::move(trial);
        return std::nullopt;
    } catch (const std::exception& error) {
        m_result.outcome = outcomeOf(error);
        return m_result;
    }
}

void PointRunner::requireSupport(const WorkloadSpec& spec) const {
    const Point& point = m_result.point;
    const VariantSpec* variant = spec.findVariant(point.variant);
    if (variant != nullptr && !variant->runsOn(m_target.info.backend))
        throw Refusal(Status::Unsupported, Text(LS_TEXT("Core", "%1 has no %2 variant on %3."), spec.id, point.variant,
                                                titleOf(m_target.info.backend)));
    if (point.variant == customVariant && m_target.device == nullptr)
        throw Refusal(
            Status::Unsupported,
            Text(LS_TEXT("Core",
                         "A kernel of yours runs on OpenCL, Vulkan and CUDA devices, and not on the CPU itself.")));
    if (point.precision == Scalar::F64 && !m_target.info.fp64)
        throw Refusal(Status::Unsupported, Text(LS_TEXT("Core", "This device has no double precision (fp64).")));
    if (variant != nullptr && variant->tf32 && point.precision != Scalar::F32)
        throw Refusal(Status::Unsupported, Text(LS_TEXT("Core", "TF32 takes f32 only.")));
    if (variant != nullptr && variant->tf32 && m_target.device != nullptr && !m_target.device->limits().tf32)
        throw Refusal(
            Status::Unsupported,
            Text(LS_TEXT("Core", "This device has no TF32 tensor cores, which need compute capability 8.0.")));
    if (spec.maxSize > 0 && point.size > spec.maxSize)
        throw Refusal(Status::TooLarge,
                      Text(LS_TEXT("Core", "%1 goes up to size %2."), spec.id, formatSize(spec.maxSize)));
}

Seconds PointRunner::requireTime(const WorkloadSpec& spec) {
    Point whole = m_result.point;
    whole.part.reset();
    const Seconds expected =
        static_cast<double>(m_result.point.range().count) / whole.n() *
        m_forecast.estimate(whole, spec, m_method.limit, [&](const Point& smaller) { return probe(smaller); });
    if (const Seconds needed = shortestMeasurement(expected); needed > m_method.limit)
        throw Refusal(Status::Skipped,
                      Text(LS_TEXT("Core", "One run would take about %1 and the point %2, which is over the "
                                           "limit of %3. Raise --limit to run it."),
                           formatSeconds(expected), formatSeconds(needed), formatSeconds(m_method.limit)));
    return expected;
}

Seconds PointRunner::probe(const Point& point) const {
    const auto trial = m_makeTrial({point, m_target});
    trial->compile();
    trial->prepare(0);
    trial->reset();
    const Seconds first = trial->roundTrip().kernel; // may include page faults, or a driver's late compiling
    trial->reset();
    return std::min(first, trial->run(1));
}

Trial& PointRunner::prepared() const {
    if (!m_trial)
        throw Error(Text(LS_TEXT("Core", "No point has been prepared.")));
    return *m_trial;
}

Result PointRunner::start() {
    return conclude([&] { return measurePrepared(); });
}

std::variant<StepReport, Result> PointRunner::step(Step step) {
    try {
        Trial& trial = prepared();
        StepReport report;
        const Stopwatch clock;
        switch (step.action) {
        case Step::Reset: trial.reset(); break;
        case Step::Poison: trial.poison(); break;
        case Step::EvictCaches: trial.evictCaches(); break;
        case Step::Run: report.trip.kernel = trial.run(step.repeats); break;
        case Step::Trip: report.trip = trial.roundTrip(); break;
        case Step::Check: {
            const CheckOutcome outcome = trial.check();
            if (const auto* mismatch = std::get_if<Mismatch>(&outcome))
                throw Refusal(Status::Wrong, mismatch->reason);
            report.check = std::get<CheckReport>(outcome);
            break;
        }
        case Step::Finish: return conclude([] { return Passed{}; }); // the coordinator has the checks and the times
        }
        report.busy = clock.seconds();
        return report;
    } catch (const std::exception& error) {
        return conclude([&] { return outcomeOf(error); });
    }
}

Result PointRunner::conclude(const std::function<Outcome()>& outcome) {
    try {
        m_result.outcome = outcome();
        prepared().describe(m_result);
        if (!m_method.dumpFolder.empty())
            m_trial->dump(m_method.dumpFolder);
    } catch (const std::exception& error) {
        m_result.outcome = outcomeOf(error);
    }
    m_trial.reset();
    m_lastBusy = steadySeconds();
    return std::exchange(m_result, {});
}

Outcome PointRunner::measurePrepared() {
    Conditions conditions{.method = m_method, .coldCache = m_result.point.coldCache()};
    if (m_target.info.kind == DeviceKind::Gpu && (!m_lastBusy || steadySeconds() - *m_lastBusy > gpuIdleAfter))
        conditions.warmUp = gpuWarmUp;
    conditions.afterSampling = [&] { m_result.sensors = readSensors(m_target.info); };
    Outcome outcome = measure(prepared(), conditions);
    if (std::holds_alternative<Passed>(outcome) && requireWorkload(m_catalogue, m_result.point.workload).isUnchecked)
        return NotPassed{Status::Unchecked,
                         Text(LS_TEXT("Core", "It ran, and there is no reference to compare its buffers with."))};
    if (auto* passed = std::get_if<Passed>(&outcome); passed != nullptr && passed->timing) {
        passed->timing->compile = m_compileTime;
        if (isThrottled(m_result.sensors))
            m_result.flags.insert(Flag::Throttled);
        m_forecast.observe(m_result.point, passed->timing->kernel.median);
        m_result.flags.merge(flagsFor(*passed->timing, m_result.work, m_target.info, conditions.coldCache));
    }
    return outcome;
}

} // namespace lanescope
