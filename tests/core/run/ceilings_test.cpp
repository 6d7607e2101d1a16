// A limit is the best that the device has been seen to do, and knows when the machine was busy.
#include "core/cache/ceiling_cache.h"
#include "core/run/listing.h"
#include "core/run/scheduler.h"
#include "kernels/catalogue.h"
#include "tests/support/support.h"
#include <thread>

using namespace lanescope;
using namespace lanescope::test;

class CeilingsTest : public QObject {
    Q_OBJECT

    /// Of `peak` on the CPU, which starts with these limits, and may measure those of arithmetic.
    static Run runWith(const Ceilings& ceilings, bool mayProbe = true) {
        Plan plan =
            makePlan({.workload = "peak", .sizes = "1e5", .budget = "0.3"}, catalogue(), listDevices(Backend::Cpu));
        plan.devices.at(0).ceilings = ceilings;
        plan.devices[0].ceilings.values[Ceiling::Bandwidth] = 1e6;
        for (const CeilingProbe& probe : ceilingProbes())
            if (mayProbe && unitOf(probe.ceiling) == Unit::GigaflopsPerSecond)
                plan.probes.push_back(probe);
        Run run{.devices = plan.devices};
        runSweeps(plan, catalogue(),
                  {.result = [&](const Result& result) { run.results.push_back(result); },
                   .ceilings = [&](const std::string& device, const Ceilings& now) { run.setCeilings(device, now); }},
                  {}, {});
        return run;
    }

    QTemporaryDir m_cache;

private slots:
    void initTestCase() { qputenv("LANESCOPE_CACHE", m_cache.path().toUtf8()); }

    void aLimitThatIsPassedRises_data() {
        QTest::addColumn<bool>("doubtful");
        QTest::addColumn<bool>("mayProbe");
        QTest::newRow("it is measured again") << false << true;
        QTest::newRow("doubtful ones all are") << true << true;
        QTest::newRow("it becomes what was seen") << true << false;
    }

    void aLimitThatIsPassedRises() {
        QFETCH(const bool, doubtful);
        QFETCH(const bool, mayProbe);
        const Run run = runWith(
            {"2020", {{Ceiling::FlopsF32, 1e-3}, {Ceiling::FlopsF64, 1e-3}, {Ceiling::Upload, 5}}, doubtful}, mayProbe);
        const Ceilings& now = run.devices[0].ceilings;
        const double share = run.results.at(0).verdict.value_or(Verdict()).share.value_or(0);
        QVERIFY(share > 0 && share <= 1.05);
        QCOMPARE(now.measured != "2020", mayProbe);
        QCOMPARE(now[Ceiling::FlopsF64] > 1e-3, doubtful && mayProbe);
        QCOMPARE(now[Ceiling::Upload], 5);
        QVERIFY(loadCeilings(run.devices[0]) == now);
    }

    void aBusyMachineMarksResultsAndLimits() {
        std::vector<std::jthread> others(std::thread::hardware_concurrency());
        for (std::jthread& other : others)
            other = std::jthread([](const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                }
            });
        const Run run = runWith({});
        QVERIFY(run.results.at(0).flags.contains(Flag::Busy));
        QVERIFY(loadCeilings(run.devices[0]).doubtful);
        VERIFY_CONTAINS(run.results[0].verdict.value_or(Verdict()).english(), "measured on a busy machine");
    }
};

QTEST_GUILESS_MAIN(CeilingsTest)
#include "ceilings_test.moc"
