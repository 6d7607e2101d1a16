#include "core/tasks/tuner.h"
#include "core/analysis/search.h"
#include "core/cache/tuning_cache.h"
#include "core/platform/clock.h"
#include "core/run/worker_pool.h"
#include <cmath>
#include <set>
#include <utility>

namespace lanescope {
namespace {

Seconds medianOrNever(const Result& result) {
    return result.timing() != nullptr ? result.timing()->kernel.median : INFINITY;
}

/// One workload and precision on one device.
class SearchJob {
public:
    SearchJob(const Plan& plan, const DeviceInfo& device, Point point, WorkerPool& workers)
        : m_plan(plan), m_device(device), m_point(std::move(point)), m_workers(workers) {}

    void run(const std::vector<std::uint64_t>& sizes, const RunObserver& observer, const std::stop_token& stop) {
        const Stopwatch clock;
        Result defaults = measureAtTellingSize(sizes);
        observer.result(defaults);
        const auto measureAndShow = [&](const Knobs& knobs) {
            Result result = measure(knobs);
            for (const auto& [name, value] : knobs) // one that was refused has not said what it was given
                result.tuning.try_emplace(name, integer(value));
            observer.result(result);
            return result;
        };
        const std::vector<Result> tries = searchKnobs(std::move(defaults), measureAndShow, [&] {
            return stop.stop_requested() || clock.seconds() > m_plan.searchBudget;
        });
        if (stop.stop_requested() || tries.front().knobChoices.empty())
            return;
        const bool won = searchesIn(tries).front().gain().has_value();
        if (!saveKnobs(m_device, m_point, won ? knobsOf(tries.back()) : Knobs()) && won)
            observer.warning(Text(
                LS_TEXT("Core", "The winner for %1 could not be kept, because the cache folder cannot be written."),
                m_device.id));
    }

private:
    Result measure(const Knobs& knobs) {
        m_plan.method.knobs = knobs;
        return m_workers.measure(m_point, m_plan);
    }

    /// The first that takes long enough to hide the launch, or else the last that runs.
    Result measureAtTellingSize(const std::vector<std::uint64_t>& sizes) {
        constexpr Seconds telling = 0.005;
        std::optional<Result> last;
        for (const std::uint64_t size : sizes) {
            m_point.size = size;
            Result result = measure({});
            const bool enough = medianOrNever(result) >= telling || result.knobChoices.empty();
            if (!last || result.timing() != nullptr || isFault(result.status()))
                last = std::move(result);
            if (enough)
                break;
        }
        m_point = last.value().point;
        return std::move(*last);
    }

    Plan m_plan;
    const DeviceInfo& m_device;
    Point m_point;
    WorkerPool& m_workers;
};

} // namespace

std::vector<Result> searchKnobs(Result defaults, const std::function<Result(const Knobs&)>& measure,
                                const std::function<bool()>& outOfTime) {
    constexpr double worthwhile = 0.98;
    const KnobChoices choices = defaults.knobChoices;
    const Knobs start = knobsOf(defaults);
    Knobs best = start;
    Seconds bestTime = medianOrNever(defaults);
    std::set<Knobs> tried{start};
    std::vector<Result> tries{std::move(defaults)};

    for (Knobs before; std::isfinite(bestTime) && std::exchange(before, best) != best;)
        for (const auto& [name, values] : choices)
            for (const std::uint64_t value : values) {
                Knobs candidate = best;
                candidate[name] = value;
                if (outOfTime() || !tried.insert(candidate).second)
                    continue;
                if (const Seconds time = medianOrNever(tries.emplace_back(measure(candidate)));
                    time < worthwhile * bestTime)
                    std::tie(best, bestTime) = std::pair(candidate, time);
            }

    // The fastest of many noisy times is too good to be true, so it is measured afresh.
    for (std::size_t turn = 0; best != start && turn < 2 * playOffRounds && tries.back().status() != Status::Cancelled;
         ++turn)
        tries.push_back(measure(turn % 2 == 0 ? start : best));
    return tries;
}

void runSearches(const Plan& plan, Catalogue catalogue, const RunObserver& observer, const std::stop_token& stop,
                 const WorkerPolicy& policy) {
    std::vector<std::tuple<const DeviceInfo*, const Sweep*, Point>> jobs;
    Progress progress;
    for (const DeviceInfo& device : plan.devices)
        for (const Sweep& sweep : plan.sweeps)
            if (const WorkloadSpec& spec = requireWorkload(catalogue, sweep.workload); spec.isTunableOn(device.backend))
                for (Point& point : sweep.pointsOn(device, sweep.sizes.front(), spec, plan.seed)) {
                    jobs.emplace_back(&device, &sweep, std::move(point));
                    ++progress.backends[device.backend].total;
                }

    WorkerPool workers(catalogue, policy, stop);
    for (const auto& [device, sweep, point] : jobs) {
        if (stop.stop_requested())
            return;
        BackendProgress& own = progress.backends[device->backend];
        own.running = point;
        progress.remaining = plan.searchBudget * static_cast<double>(jobs.size() - progress.done());
        observer.progress(progress);
        SearchJob(plan, *device, point, workers).run(sweep->sizes, observer, stop);
        own = {.done = own.done + 1, .total = own.total};
    }
    observer.progress(progress);
}

} // namespace lanescope
