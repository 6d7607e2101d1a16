#include "core/tasks/checkup.h"
#include "core/analysis/doctor.h"
#include "core/platform/clock.h"
#include "core/platform/files.h"
#include "core/run/device_choice.h"
#include "core/run/planning.h"
#include "core/store/anonymiser.h"
#include "core/store/run_file.h"
#include "core/tasks/checkup_summary.h"
#include <condition_variable>
#include <mutex>
#include <thread>

namespace lanescope {
namespace {

constexpr double selftestShare = 0.65; // of the time, at most
constexpr Seconds pointLimit = 30;

/// The largest size of each workload tells most, so all of those come first.
std::vector<Sweep> largestFirst(std::span<const Sweep> sweeps) {
    std::vector<Sweep> ordered;
    std::vector<Sweep> rest;
    for (Sweep sweep : sweeps) {
        if (!sweep.devices.empty()) // a split
            continue;
        ordered.emplace_back(sweep).sizes = {sweep.sizes.back()};
        sweep.sizes.pop_back();
        if (!sweep.sizes.empty())
            rest.push_back(std::move(sweep));
    }
    std::ranges::move(rest, std::back_inserter(ordered));
    return ordered;
}

std::string remediesIn(const Inventory& inventory) {
    std::vector<Diagnosis> diagnoses = diagnose(inventory);
    std::erase_if(diagnoses, [](const Diagnosis& diagnosis) { return diagnosis.remedies.empty(); });
    for (Diagnosis& diagnosis : diagnoses)
        diagnosis.found.clear();
    return describeDiagnoses(diagnoses, &Text::english);
}

class CheckupRunner {
public:
    CheckupRunner(const Plan& plan, Catalogue catalogue, const RunObserver& observer, const WorkerPolicy& policy)
        : m_plan(plan),
          m_catalogue(catalogue),
          m_observer(observer),
          m_policy(policy),
          m_state{.run = beginRun(plan)} {}

    void run(const std::stop_token& stop) {
        Plan selftest = stageOf(false);
        selftest.purpose = Purpose::Selftest;
        selftest.method = {.limit = pointLimit, .timed = false, .guards = true};
        selftest.together = true;
        runStage(selftest, selftestShare * m_plan.checkup.duration, stop);

        Plan timed = stageOf(true);
        timed.purpose = Purpose::Tour; // which measures the limits afresh
        timed.method = {.budget = 0.3, .limit = pointLimit};
        runStage(timed, m_plan.checkup.duration, stop);

        m_state.ending = stop.stop_requested() ? CheckupState::Stopped : CheckupState::Ended;
        writeSummary();
    }

private:
    Plan stageOf(bool timed) const {
        Plan stage = m_plan;
        std::erase_if(stage.sweeps, [&](const Sweep& sweep) { return sweep.quick != timed; });
        return stage;
    }

    /// `end` counts from the start of the check-up.
    void runStage(const Plan& stage, Seconds end, const std::stop_token& stop) {
        std::stop_source over;
        const std::stop_callback passOn(stop, [&] { over.request_stop(); });
        const std::jthread alarm(
            [&, left = std::chrono::duration<Seconds>(end - m_clock.seconds())](const std::stop_token& early) {
                std::mutex mutex;
                std::unique_lock lock(mutex);
                std::condition_variable_any().wait_for(lock, early, left, [] { return false; });
                over.request_stop();
            });

        Progress last;
        const auto keepProgress = [&](const Progress& now) {
            last = now;
            Progress shown = now;
            shown.remaining.reset(); // that of one stage would mislead
            for (auto& [backend, own] : shown.backends) {
                own.done += m_doneEarlier[backend];
                own.total += m_doneEarlier[backend];
            }
            m_observer.progress(shown);
        };
        const auto keepCeilings = [&](const std::string& device, const Ceilings& ceilings) {
            m_state.run.setCeilings(device, ceilings);
            m_observer.ceilings(device, ceilings);
            writeSummary();
        };
        writeSummary();
        runSweeps(stage, m_catalogue,
                  {.result = std::bind_front(&CheckupRunner::keep, this),
                   .ceilings = keepCeilings,
                   .faultyProbe = std::bind_front(&CheckupRunner::keep, this),
                   .progress = keepProgress,
                   .warning = m_observer.warning},
                  over.get_token(), m_policy);
        m_state.unreached += last.total() - last.done();
        for (const auto& [backend, own] : last.backends)
            m_doneEarlier[backend] += own.done;
    }

    void keep(Result result) {
        if (result.status() == Status::Cancelled) {
            ++m_state.unreached;
            return;
        }
        m_anonymiser.clean(result);
        m_observer.result(result);
        const bool isFaulty = isFault(result.status());
        m_state.run.results.push_back(std::move(result));
        if (isFaulty || m_clock.seconds() > m_state.elapsed + 1)
            writeSummary();
    }

    void writeSummary() {
        m_state.elapsed = m_clock.seconds();
        const std::string summary = summaryOf(m_state, m_plan.checkup, m_catalogue);
        try {
            if (!m_folder.empty())
                writeOutput(m_folder / checkupSummaryName, summary);
        } catch (const Error& error) {
            m_folder.clear();
            m_observer.warning(error.text());
        }
        m_observer.summary(summary);
    }

    const Plan& m_plan;
    Catalogue m_catalogue;
    const RunObserver& m_observer;
    const WorkerPolicy& m_policy;
    Anonymiser m_anonymiser{m_plan.devices};
    std::filesystem::path m_folder = m_plan.checkup.folder;
    Stopwatch m_clock;
    std::map<Backend, std::size_t> m_doneEarlier; ///< points of the stages that have ended
    CheckupState m_state;
};

} // namespace

Plan makeCheckupPlan(const std::string& devices, std::vector<Sweep> timed, Catalogue catalogue,
                     const Inventory& inventory) {
    Inventory here = inventory;
    std::erase_if(here.devices, [](const DeviceInfo& device) { return !device.route.host.empty(); });
    std::erase_if(here.unavailable, [](const Unavailable& missing) { return !missing.host.empty(); });

    Plan plan = makeSelftestPlan({.devices = devices}, catalogue, here);
    const bool onlyGpus = devices.empty() && !oneEntryPerCard(here.devices).empty();
    std::erase_if(plan.devices,
                  [&](const DeviceInfo& device) { return device.isSplit() || (onlyGpus && device.runsOnHostCores()); });
    for (DeviceInfo& device : plan.devices)
        device.ceilings = {};
    plan.purpose = Purpose::Checkup;
    plan.together = false;       // but for the self-test, which times nothing
    plan.crashedDrivers.clear(); // it lists them itself, with nothing that names the user
    plan.untuned = true;         // so that check-ups of different machines can be compared
    plan.sweeps = largestFirst(plan.sweeps);
    std::ranges::move(timed, std::back_inserter(plan.sweeps));

    const Anonymiser anonymiser(here.devices);
    plan.checkup = {.doctor = anonymiser.cleaned(remediesIn(here)), .unavailable = here.unavailable};
    for (Unavailable& missing : plan.checkup.unavailable) {
        anonymiser.clean(missing.reason);
        missing.driver = anonymiser.cleaned(std::filesystem::path(missing.driver).filename().string());
    }
    return plan;
}

std::filesystem::path prepareCheckupFolder(const std::filesystem::path& folder) {
    std::filesystem::path runFile = folder / "checkup.jsonl";
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        throw UsageError(Text(LS_TEXT("Core", "Cannot write \"%1\": %2."), folder.string(), error.message()));
    for (const std::filesystem::path& file : {runFile, folder / checkupSummaryName})
        requireWritable(file);
    return runFile;
}

void runCheckup(const Plan& plan, Catalogue catalogue, const RunObserver& observer, const std::stop_token& stop,
                const WorkerPolicy& policy) {
    CheckupRunner(plan, catalogue, observer, policy).run(stop);
}

} // namespace lanescope
