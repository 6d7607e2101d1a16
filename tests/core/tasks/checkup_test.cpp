// `lanescope-cli checkup`: what it writes, and that it names nobody.

#include "core/platform/driver_files.h"
#include "core/platform/files.h"
#include "core/run/listing.h"
#include "core/store/anonymiser.h"
#include "core/store/run_file.h"
#include "core/tasks/checkup.h"
#include "core/tasks/checkup_summary.h"
#include "core/tasks/run_plan.h"
#include "kernels/catalogue.h"
#include "tests/support/support.h"

using namespace lanescope;
using namespace lanescope::test;
namespace fs = std::filesystem;

class CheckupTest : public QObject {
    Q_OBJECT

    fs::path folder(const char* name) const { return m_folder.filePath(name).toStdString(); }

    QTemporaryDir m_folder;

private slots:
    void itEndsInTimeAndNamesACrashedDriverButNobody() {
        fs::create_directories(folder("my drivers"));
        for (const fs::path file : driverFilesOf(Backend::Vulkan))
            if (file.filename().string().starts_with("lvp"))
                fs::copy_file(file, folder("my drivers") / file.filename());
        replaceFile(folder("my drivers") / "aborts.json",
                    "{\"file_format_version\":\"1.0.0\",\"ICD\":{\"api_version\":\"1.1.0\",\"library_path\":\"" +
                        qEnvironmentVariable("FAULTY_FOLDER").toStdString() + "/libdriver_that_aborts.so\"}}");
        const Finished finished = cli("checkup --device vulkan --minutes 0.15 --out " + m_folder.filePath("new/out"),
                                      {"VK_DRIVER_FILES=" + m_folder.filePath("my drivers")});
        QCOMPARE(finished.status, 1);
        const std::string summary = readFile(folder("new/out/summary.txt"));
        const std::string runFile = readFile(folder("new/out/checkup.jsonl"));
        QCOMPARE(finished.out, summary);
        for (const char* words : {"A driver crashed", "The driver aborts.json is left out", "The time ran out"})
            VERIFY_CONTAINS(summary, words);
        VERIFY_CONTAINS(runFile, "{\"type\":\"unavailable\",\"backend\":\"vulkan\",\"driver\":\"aborts.json\"");

        const LoadedRun loaded = parseRun(runFile, "checkup");
        QVERIFY(loaded.warnings.empty() && loaded.run.purpose == Purpose::Checkup && loaded.run.succeeded());
        QVERIFY(loaded.run.machine.host.empty() && loaded.run.devices.at(0).machine.empty() &&
                loaded.run.devices[0].uuid.empty());
        for (const std::string& secret : {'"' + hostName() + '"', m_folder.path().toStdString(),
                                          std::string("my drivers"), listDevices(Backend::Vulkan).devices.at(0).uuid})
            QVERIFY2((summary + runFile).find(secret) == std::string::npos, secret.c_str());
    }

    void theSelfTestComesFirstAndThenTheTimesBesideTheirPeers() {
        Plan plan = makeCheckupPlan("cpu", checkupSweeps(), catalogue(), listDevices(Backend::Cpu));
        std::erase_if(plan.sweeps, [](const Sweep& sweep) { return sweep.workload != "matmul"; });
        for (Sweep& sweep : plan.sweeps)
            sweep.sizes = sweep.quick ? std::vector<std::uint64_t>{64} : sweep.sizes;
        plan.probes = ceilingProbes();
        std::vector<Result> results;
        std::vector<std::string> summaries;
        runPlan(plan, catalogue(),
                {.result = [&](const Result& result) { results.push_back(result); },
                 .summary = [&](const std::string& summary) { summaries.push_back(summary); }});
        QCOMPARE(results.at(0).point.size, 257U);
        QVERIFY(std::ranges::is_partitioned(results, [](const Result& result) { return result.point.size != 64; }));
        VERIFY_CONTAINS(summaries.front(), "It has not ended");
        for (const char* words : {"\nClean: all ", "limits of", "matmul f64", "OpenBLAS"})
            VERIFY_CONTAINS(summaries.back(), words);
        QVERIFY(summaries.back().find("still to go") == std::string::npos);
    }

    void backendsAreTimedOneAtATime() {
        Plan plan = makeCheckupPlan("cpu,vulkan", {}, catalogue(), listDevices({Backend::Cpu, Backend::Vulkan}));
        plan.sweeps = {checkupSweeps().front()};
        plan.sweeps[0].sizes = {1000, 2000};
        plan.probes.clear();
        std::vector<Result> results;
        runPlan(plan, catalogue(), {.result = [&](const Result& result) { results.push_back(result); }});
        QCOMPARE(results.size(), 4U);
        for (const Result& result : results)
            QVERIFY(result.timing() != nullptr && !result.flags.contains(Flag::Contended));
    }

    void aFaultWhileALimitIsMeasuredIsAFault() {
        Plan plan = makeCheckupPlan("cpu", {}, catalogue(), listDevices(Backend::Cpu));
        plan.sweeps = {plan.sweeps.front(), checkupSweeps().front()};
        plan.sweeps.back().sizes = {64};
        plan.probes = ceilingProbes();
        plan.probes.resize(1);
        int workers = 0; // the first is the self-test's, and the second measures the limits
        const WorkerPolicy policy{.command = [&](Backend backend) {
            return ++workers == 2 ? std::vector<std::string>{"sh", "-c", "kill -SEGV $$"}
                                  : WorkerPolicy::installedWorker(backend);
        }};
        std::string summary;
        runPlan(plan, catalogue(), {.summary = [&](const std::string& latest) { summary = latest; }}, {}, policy);
        VERIFY_CONTAINS(summary, "NOT CLEAN: 1 of ");
    }

    void aDeviceOnWhichNothingWasCheckedIsNotClean() {
        CheckupState state{.run = madeUpRun(), .ending = CheckupState::Ended};
        QVERIFY(isClean(state.run, {}));
        state.run.devices.push_back(madeUpDevice("cuda:7"));
        QVERIFY(!isClean(state.run, {}));
        VERIFY_CONTAINS(summaryOf(state, {}, catalogue()), "nothing has been checked on cuda:7.");
    }

    void aGpuWithoutAnAddressStillHasItsOwnLibraryForAPeer() {
        const CheckupState state{
            .run = {.devices = {madeUpDevice("opencl:1")},
                    .results = {madeUpResult("opencl:1", "tuned", 64, 1), madeUpResult("opencl:1", "library", 64, 3)}}};
        VERIFY_CONTAINS(summaryOf(state, {}, catalogue()), " 3.00\n");
    }

    void itTakesEveryApiOfTheGpusAndNothingElse() {
        const Inventory inventory{{madeUpDevice("cpu:0"), madeUpDevice("opencl:0", DeviceKind::Software),
                                   madeUpDevice("opencl:1"), madeUpDevice("cuda:0")}};
        QCOMPARE(join(makeCheckupPlan("", {}, catalogue(), inventory).devices, " ", &DeviceInfo::id),
                 "opencl:1 cuda:0");
    }

    void theSummaryStaysOnePageWhateverWentWrong() {
        CheckupState state{.run = madeUpRun(), .ending = CheckupState::Ended};
        for (int i = 0; i < 500; ++i)
            state.run.results.push_back(
                {.point = {"matmul", std::to_string(i), "cuda:0"},
                 .outcome = NotPassed{Status::Failed, Text::verbatim(std::string(5000, 'x') + "\nmore")}});
        const std::string summary = summaryOf(state, {}, catalogue());
        VERIFY_CONTAINS(summary, "NOT CLEAN: 500 of 506");
        QVERIFY(std::ranges::count(summary, '\n') < 50 && summary.size() < 4000);
    }

    void aDriversWordsLoseTheirNamesAndFolders() {
        DeviceInfo card = madeUpDevice("cuda:0");
        card.uuid = "5a5a-77";
        const Anonymiser anonymiser({&card, 1}, "kestrel.example.org", "ada");
        for (const auto& [words, cleaned] :
             {std::pair("error: /home/ada/.cache/pocl/temp.cl:3:1: no", "error: temp.cl:3:1: no"),
              {"\"/mnt/c/Users/Jo van Berg/a.json\" and /usr/lib/b.so at 3 GB/s", "\"a.json\" and b.so at 3 GB/s"},
              {"/opt/x.so failed, ada@kestrel, adapter GPU-5a5a-77", "x.so failed, USER@HOST, adapter GPU-SERIAL"},
              {"a / b in file:///home/ada", "a / b in file:USER"}})
            QCOMPARE(anonymiser.cleaned(words), cleaned);
        for (const char* name : {"Smith, John", "secret (2026)", "it's: a;b", "one two three four five six"}) {
            fs::create_directories(folder(name) / "in");
            QCOMPARE(anonymiser.cleaned("cc -I" + (folder(name) / "in/a.h").string() + " failed"), "cc -Ia.h failed");
        }
        Text nested("%1 %2", "/a/b", Text("%1", "kestrel"));
        anonymiser.clean(nested);
        QCOMPARE(nested.english() + nested.inner.at(1).english(), "b HOSTHOST");
    }

    void aMistakeIsRefusedBeforeAnyTimeIsSpent() {
        replaceFile(folder("file"), "");
        for (const auto& [arguments, message] : {std::pair("--minutes 0 --out " + m_folder.path(), "--minutes"),
                                                 {"--minutes nan --out " + m_folder.path(), "--minutes"},
                                                 {"--out " + m_folder.filePath("file"), "Cannot write"},
                                                 {"--device vulkan:9 --out " + m_folder.path(), "no device"}}) {
            const Finished finished = cli("checkup " + arguments);
            VERIFY_CONTAINS(finished.err, message);
            QCOMPARE(finished.status, 2);
        }
    }
};

QTEST_GUILESS_MAIN(CheckupTest)
#include "checkup_test.moc"
