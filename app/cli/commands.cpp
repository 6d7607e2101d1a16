#include "app/cli/commands.h"
#include "core/platform/command.h"
#include "core/run/planning.h"
#include "core/store/comparison_document.h"
#include "core/tasks/run_plan.h"

#include "app/cli/progress_line.h"
#include "app/cli/reports.h"
#include "core/json/codec.h"
#include "core/platform/console.h"
#include "core/run/device_choice.h"
#include "core/store/run_file.h"
#include "kernels/catalogue.h"

#include "core/analysis/doctor.h"
#include "core/batch/allocation.h"
#include "core/cache/tuning_cache.h"
#include "core/model/table.h"
#include "core/model/units.h"
#include "core/platform/clock.h"
#include "core/remote/ssh.h"
#include "core/run/listing.h"
#include "core/tasks/checkup.h"
#include "core/tasks/checkup_summary.h"
#include "core/tasks/compilation.h"
#include "core/tasks/sanitizer.h"
#include <algorithm>
#include <future>
#include <thread>

namespace lanescope {
namespace {

constexpr int interruptedStatus = 130;

void print(std::string_view text) {
    OutputFile("-").write(text);
}

Run openRun(const std::string& file) {
    LoadedRun loaded = loadRuns({file});
    for (const Text& warning : loaded.warnings)
        std::fprintf(stderr, "%s\n", warning.english().c_str());
    return std::move(loaded.run);
}

Inventory listHere(const std::string& devices) {
    const std::optional<GpuAllocation> allocation = currentAllocation();
    return allocation ? allocatedPart(listDevices(backendsNamedIn("all")), *allocation)
                      : listDevices(backendsNamedIn(devices));
}

Inventory listElsewhere(const Machines& machines) {
    std::vector<std::future<Inventory>> answers;
    answers.reserve(machines.hosts.size());
    for (const std::string& host : machines.hosts)
        answers.push_back(std::async(std::launch::async, listMachine, host, machines.deploy, std::stop_token()));
    Inventory all;
    try {
        for (auto& answer : answers)
            all.merge(answer.get());
    } catch (const NeedsBundle& error) {
        throw Error(Text(LS_TEXT("Core", "%1 Add --deploy to copy this one there."), error.text()));
    }
    return all;
}

/// Asks only the backends that `devices` names. If that is a mistake, it asks them all, to list the choices.
Inventory findDevices(const std::string& devices, const Machines& machines) {
    const Inventory elsewhere = listElsewhere(machines);
    Inventory inventory = listHere(devices);
    inventory.merge(elsewhere);
    try {
        chooseDevices(devices, inventory);
    } catch (const UsageError&) {
        inventory = listHere("all");
        inventory.merge(elsewhere);
    }
    return inventory;
}

/// Runs the plan, keeping each result as it arrives, until it ends or the user presses Ctrl-C.
int execute(Plan plan, const RunArguments& arguments) {
    if (!arguments.skipLimits)
        plan.probes = ceilingProbes();
    const Baseline baseline = parseBaseline(arguments.baseline, plan.devices, plan.variants(catalogue()));
    prepareOutputs(arguments);
    catchInterrupts();
    Run run = beginRun(plan);
    ProgressLine progress(plan.method.timed);
    RunRecorder recorder(run, plan, arguments.out, [&](const Text& warning) { progress.say(warning.english()); });

    std::stop_source stop;
    const std::jthread watcher([&](const std::stop_token& done) {
        while (!done.stop_requested() && !interruptRequested())
            std::this_thread::sleep_for(std::chrono::milliseconds(40));
        stop.request_stop();
    });
    const auto keep = [&](const Result& result) {
        recorder.add(result);
        progress.finished(result);
        run.results.push_back(result);
    };
    const auto keepCeilings = [&](const std::string& device, const Ceilings& ceilings) {
        recorder.add(device, ceilings);
        run.setCeilings(device, ceilings);
    };
    const auto keepFinding = [&](const Finding& finding) {
        recorder.add(finding);
        run.findings.push_back(finding);
    };
    std::string summary;
    runPlan(plan, catalogue(),
            {.result = keep,
             .ceilings = keepCeilings,
             .progress = [&](const Progress& now) { progress.show(now); },
             .finding = keepFinding,
             .summary = [&](const std::string& text) { summary = text; },
             .warning = [&](const Text& warning) { progress.say(warning.english()); }},
            stop.get_token());
    recorder.end(interruptRequested());
    progress.clear();

    if (arguments.out != "-" && arguments.csv != "-")
        print(summary + reportOf(run, baseline));
    if (!recorder.historyFile().empty())
        progress.say("Kept as " + recorder.historyFile().string());
    if (!arguments.csv.empty())
        replaceFile(arguments.csv, resultsCsv(run, CsvStyle::Comma, baseline));

    if (interruptRequested())
        return interruptedStatus;
    const bool isGood = plan.purpose == Purpose::Checkup ? isClean(run, plan.checkup) : run.succeeded();
    return isGood && !recorder.outFailed() ? 0 : 1;
}

} // namespace

int devicesCommand(const Machines& machines, bool json) {
    const Inventory inventory = findDevices("all", machines);
    print(json ? devicesDocument(inventory) : devicesReport(inventory));
    return 0;
}

int doctorCommand() {
    const std::vector<Diagnosis> diagnoses = diagnose(listDevices(backendsNamedIn("all")));
    print(describeDiagnoses(diagnoses, [](const Text& line) { return printable(line.english()); }));
    return std::ranges::all_of(diagnoses, [](const Diagnosis& diagnosis) { return diagnosis.remedies.empty(); }) ? 0
                                                                                                                 : 1;
}

int workloadsCommand(bool json) {
    print(json ? workloadsDocument(catalogue()) : workloadsReport(catalogue()));
    return 0;
}

int runCommand(const RunArguments& arguments) {
    requireSettings(arguments.request, catalogue()); // a typing mistake need not wait for the drivers
    // A kernel is first tried on a software device, which may be of another backend.
    const Inventory inventory =
        findDevices(arguments.request.kernel ? "all" : arguments.request.namedDevices(), arguments.machines);
    return execute(makePlan(arguments.request, catalogue(), inventory), arguments);
}

int tourCommand(const RunArguments& arguments) {
    const std::string devices = arguments.request.devices.empty() ? "all" : arguments.request.devices;
    return execute(makeTourPlan(tourSweeps(), chooseDevices(devices, findDevices(devices, arguments.machines))),
                   arguments);
}

int tuneCommand(const RunArguments& arguments, bool forget) {
    Plan plan =
        makeTuningPlan(arguments.request, catalogue(), findDevices(arguments.request.devices, arguments.machines));
    if (!forget)
        return execute(std::move(plan), arguments);
    for (const DeviceInfo& device : plan.devices)
        for (const Sweep& sweep : plan.sweeps)
            for (const Scalar precision : requireWorkload(catalogue(), sweep.workload).precisions)
                if (!saveKnobs(device, {.workload = sweep.workload, .precision = precision}, {}))
                    throw UsageError(Text(LS_TEXT("Core", "The cache folder cannot be written.")));
    return 0;
}

int sanitizeCommand(const RunArguments& arguments) {
    const std::string& devices = arguments.request.devices;
    return execute(
        makeSanitizerPlan(arguments.request, catalogue(), devices.empty() ? Inventory() : findDevices(devices, {})),
        arguments);
}

int selftestCommand(const RunArguments& arguments, bool guards) {
    Plan plan =
        makeSelftestPlan(arguments.request, catalogue(), findDevices(arguments.request.devices, arguments.machines));
    plan.method.guards = guards;
    return execute(std::move(plan), arguments);
}

int checkupCommand(const std::string& devices, const std::string& minutes, const std::string& folder) {
    constexpr double fewestMinutes = 0.01;
    constexpr double mostMinutes = 24 * 60;
    const auto allowed = minutes.empty() ? CheckupSetting().duration / 60 : parseNumber<double>(trimmed(minutes));
    if (!(allowed >= fewestMinutes && allowed <= mostMinutes))
        throw UsageError(Text(LS_TEXT("Core", "\"%1\" will not do for %2: it takes numbers from %3 to %4."), minutes,
                              "--minutes", formatNumber(fewestMinutes), formatNumber(mostMinutes)));
    const Stopwatch listing;
    Plan plan = makeCheckupPlan(devices, checkupSweeps(), catalogue(), listHere("all"));
    plan.checkup.duration = 60 * *allowed - listing.seconds();
    plan.checkup.folder = folder;
    const std::filesystem::path runFile = prepareCheckupFolder(folder);
    const int status = execute(std::move(plan), {.out = runFile});
    std::fprintf(stderr, "Wrote %s and %s.\n", runFile.c_str(), (runFile.parent_path() / checkupSummaryName).c_str());
    return status;
}

int compileCommand(const RunRequest& request, const std::string& targetName, bool listing, bool json) {
    const bool isAbsent = findGpuTarget(lowered(trimmed(targetName))) != nullptr;
    const DeviceInfo target = chooseTarget(targetName, isAbsent ? Inventory() : listHere("all"));
    const Compilation made =
        compileFor(target, pointsToCompile(request, catalogue(), target), catalogue(), {request.kernel, listing});
    if (json || !made.unavailable)
        print(json ? kernelsDocument(made.kernels, target.backend) : compilationReport(made.kernels, target));
    if (made.unavailable)
        throw Error(*made.unavailable);
    return made.succeeded() ? 0 : 1;
}

int exportCommand(const std::string& runFile, const RunArguments& arguments, CsvStyle style) {
    const Run run = openRun(runFile);
    if (std::error_code ignored; std::filesystem::equivalent(runFile, arguments.csv, ignored))
        throw UsageError(Text(LS_TEXT("Core", "\"%1\" is the run file itself. Choose another name."), arguments.csv));
    replaceFile(arguments.csv, resultsCsv(run, style, parseBaseline(arguments.baseline, run)));
    return 0;
}

int compareCommand(const std::vector<std::string>& files, bool json) {
    const Run a = openRun(files.at(0));
    const Run b = openRun(files.at(1));
    const Comparison comparison = compareRuns(a, b);
    print(json ? comparisonDocument(comparison) : comparisonReport(comparison));
    return comparison.pairs.empty() ? 1 : 0;
}

int workerCommand(const std::string& backend) {
    replaceProcess(WorkerPolicy::installedWorker(fromName<Backend>(backend).value()).front());
}

} // namespace lanescope
