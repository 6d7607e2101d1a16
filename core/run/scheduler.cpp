#include "core/run/scheduler.h"

#include "core/platform/clock.h"
#include "core/platform/memory.h"
#include "core/run/lane.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace lanescope {
namespace {

class Scheduler {
public:
    Scheduler(const Plan& plan, Catalogue catalogue, const RunObserver& observer, std::stop_token stop)
        : m_plan(plan),
          m_catalogue(catalogue),
          m_observer(observer),
          m_stop(std::move(stop)),
          m_agenda(plan, catalogue, hostMemory().available) {}

    void run(const WorkerPolicy& policy) {
        const Progress initial = m_agenda.progress();
        m_observer.progress(initial);
        std::vector<std::jthread> threads;
        threads.reserve(initial.lanes.size());
        for (const auto& entry : initial.lanes)
            threads.emplace_back([&, backend = entry.first] { driveLane(backend, policy); });
    }

private:
    void driveLane(Backend backend, const WorkerPolicy& policy) {
        Lane lane(m_plan, m_catalogue, policy, m_stop);
        while (const auto point = awaitTurn(backend))
            deliver(backend, lane.measure(*point));
    }

    std::optional<Point> awaitTurn(Backend backend) {
        std::unique_lock lock(m_mutex);
        std::optional<Point> point;
        m_changed.wait(lock, m_stop, [&] {
            if (m_stop.stop_requested() || !m_agenda.hasWorkFor(backend))
                return true;
            point = m_agenda.take(backend);
            return point.has_value();
        });
        if (point)
            reportProgress();
        return point;
    }

    void deliver(Backend backend, Result result) {
        const std::scoped_lock lock(m_mutex);
        if (m_agenda.finish(backend, result) && result.timing() != nullptr)
            result.flags.insert(Flag::Contended);
        m_observer.result(result);
        reportProgress();
        m_changed.notify_all();
    }

    void reportProgress() {
        Progress progress = m_agenda.progress();
        if (const std::size_t done = progress.done(); done >= 3)
            progress.remaining =
                m_clock.seconds() / static_cast<double>(done) * static_cast<double>(progress.total() - done);
        m_observer.progress(progress);
    }

    const Plan& m_plan;
    Catalogue m_catalogue;
    const RunObserver& m_observer;
    std::stop_token m_stop;
    Stopwatch m_clock;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    Agenda m_agenda;
};

} // namespace

void runPlan(const Plan& plan, Catalogue catalogue, const RunObserver& observer, const std::stop_token& stop,
             const WorkerPolicy& policy) {
    Scheduler(plan, catalogue, observer, stop).run(policy);
}

} // namespace lanescope
