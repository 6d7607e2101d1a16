#include "core/analysis/health.h"
#include "core/analysis/verdict.h"
#include "core/cache/ceiling_cache.h"
#include "core/measure/measure.h"
#include "core/platform/files.h"
#include "core/platform/sensors.h"
#include "core/run/ceilings.h"
#include "kernels/catalogue.h"
#include "tests/support/support.h"
#include <QTemporaryDir>
#include <algorithm>
#include <cmath>

using namespace lanescope;
using namespace lanescope::test;

namespace {

/// 1 TB/s and 10 TFLOP/s, with the figures of a card that could do a quarter more.
DeviceInfo gpu() {
    DeviceInfo device = madeUpDevice("cuda:0");
    device.computeUnits = 50;
    device.clockMhz = 1000;
    device.properties = {{"compute_capability", std::string("8.6")},
                         {"memory_clock_khz", integer(20'000'000)},
                         {"memory_bus_bits", integer(256)},
                         {"pcie_max_gigatransfers", integer(16)},
                         {"pcie_max_lanes", integer(16)},
                         {"pcie_lanes", integer(16)}};
    device.ceilings = {"2026-01-01T00:00:00Z",
                       {{Ceiling::Bandwidth, 1000},
                        {Ceiling::FlopsF32, 10'000},
                        {Ceiling::Upload, 25},
                        {Ceiling::QueuedLaunch, 2e-6},
                        {Ceiling::WaitedLaunch, 8e-6}}};
    return device;
}

Result taking(Seconds seconds, Work work, std::uint64_t groups = 1000, Seconds transfers = 0) {
    Result result = madeUpResult("cuda:0", "tuned", 1, seconds, transfers);
    result.work = work;
    result.kernels = {{"k", groups, 256}};
    return result;
}

std::string codeOf(const Result& result, const DeviceInfo& device = gpu(), TimeBase base = TimeBase::Kernel) {
    return std::string(nameOf(judge(result, device, base).code));
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void eachRuleHasItsCase() {
        QCOMPARE(codeOf(taking(3e-6, {1e3, 12e3}, 1)), "launch-bound");
        QCOMPARE(codeOf(taking(1e-3, {1e8, 9e8})), "memory-bound");
        QCOMPARE(codeOf(taking(1e-3, {1e8, 4e8})), "memory-bound");
        QCOMPARE(codeOf(taking(1e-3, {2e9, 4e8})), "below-limits");
        QCOMPARE(codeOf(taking(1e-3, {8e9, 1e7})), "compute-bound");
        QCOMPARE(codeOf(taking(1e-3, {1e9, 1e7}, 10)), "underfilled");
        QCOMPARE(codeOf(taking(1e-3, {1e9, 1e7})), "below-limits");
        QCOMPARE(codeOf(taking(1e-3, {1e8, 9e8}, 1000, 0.05), gpu(), TimeBase::Total), "transfer-bound");
        QCOMPARE(judge(taking(1, {}), gpu(), TimeBase::Kernel, findWorkload(catalogue(), "launch")).code,
                 Verdict::LaunchBound);
    }

    void withoutEvidenceItIsUnknown() {
        Result doubles = taking(1e-3, {1e9, 1e7});
        doubles.point.precision = Scalar::F64; // whose limit was not measured
        QCOMPARE(codeOf(doubles), "unknown");
        QCOMPARE(codeOf(taking(1e-3, {})), "unknown");
        QCOMPARE(codeOf(taking(1e-3, {1e8, 9e8}), madeUpDevice("cuda:0")), "unknown");
        QCOMPARE(codeOf({.outcome = NotPassed{Status::Wrong, {}}}), "unknown");
    }

    void theTextGivesEvidenceAStepAndNotes() {
        Result result = taking(1e-3, {1e8, 9e8}, 1000, 9e-3);
        QCOMPARE(judge(result, gpu()).share.value_or(0), 0.9);
        QCOMPARE(judge(result, gpu()).english(),
                 "900 GB/s is 90% of the device's measured bandwidth. Memory sets the pace, so only moving "
                 "fewer bytes would gain much. With transfers it takes 10× as long.");
        result.flags = {Flag::CacheResident, Flag::Noisy, Flag::Throttled, Flag::SoftwareDevice};
        result.sensors = {
            {"clock_mhz", integer(600)}, {"max_clock_mhz", integer(1800)}, {"temperature_c", integer(91)}};
        for (const char* note : {"through a cache", "noisy", "600 of 1800 MHz, at 91 °C", "software device"})
            VERIFY_CONTAINS(judge(result, gpu()).english(), note);
    }

    void noShareIsShownOfALimitThatDoesNotApply() {
        DeviceInfo device = gpu();
        device.cacheBytes = 40'000'000;
        for (const double bytes : {1e7, 1e8, 1e9})
            for (const double share : {0.2, 0.9, 3.0}) {
                Result result = taking(bytes / 1e12 / share, {bytes / 12, bytes});
                result.flags = flagsFor(*result.timing(), result.work, device, false);
                const Verdict verdict = judge(result, device);
                const bool applies = bytes > 4e7 && share < 1;
                QCOMPARE(verdict.share.has_value(), applies);
                QCOMPARE(verdict.english().find("% of the device's") != std::string::npos, applies);
                QCOMPARE(limitsPassedBy(result, device).contains(Ceiling::Bandwidth), bytes == 1e9 && share > 1);
            }
        Result product = taking(1e-3, {8e9, 1e7});
        product.flags = {Flag::CacheResident};
        QCOMPARE(judge(product, device).share.value_or(0), 0.8);
    }

    void anEarlierResultIsShownAgainstTheRisenLimit() {
        Run run{.devices = {gpu()}, .results = {taking(1e-3, {8e9, 1e7})}};
        run.results[0].verdict = judge(run.results[0], gpu());
        run.devices[0].ceilings.values[Ceiling::FlopsF32] *= 8;
        const Verdict shown = Verdicts(run, TimeBase::Kernel).of(run.results[0]);
        QCOMPARE(shown.share.value_or(0), 0.1);
        QCOMPARE(shown.code, Verdict::BelowLimits);

        run.devices[0].ceilings.doubtful = true; // and a cache may have helped
        QCOMPARE(limitsPassedBy(taking(1e-5, {0, 1e8}), run.devices[0]).at(Ceiling::Bandwidth), 0);
    }

    void aVerdictAgreesWithTheOtherVariants() {
        for (const double bestShare : {0.1, 0.6, 1.0})
            for (const double slowdown : {1.0, 1.8, 10.0}) {
                Run run{.devices = {gpu()}};
                for (const auto& [variant, factor] : {std::pair("simple", slowdown), {"coalesced", 1.0}}) {
                    Result& result = run.results.emplace_back(taking(1e-3 * factor / bestShare, {0, 1e9}));
                    result.point.variant = variant;
                    result.verdict = judge(result, gpu());
                }
                const Verdicts verdicts(run, TimeBase::Kernel);
                for (const Result& result : run.results)
                    for (const std::string& text : {result.verdict->english(), verdicts.of(result).english()}) {
                        const bool isBeaten = result.point.variant == "simple" && slowdown > 1;
                        QVERIFY2(text.find(isBeaten ? "only moving" : "holds it back") == std::string::npos,
                                 text.c_str());
                    }
                QCOMPARE(verdicts.of(run.results[0]).english().find("coalesced is") != std::string::npos, slowdown > 1);
            }
    }

    void phasesAddUp() {
        Result result = taking(0.72, {}, 1, 0.48);
        std::get<Passed>(result.outcome).timing = Timing{.kernel = {0.72}, .upload = 0.06, .download = 0.42};
        QCOMPARE(describePhases(result).value_or(Text()).english(), "1.2 s = 5% upload + 60% kernel + 35% download");
        QCOMPARE(timelineOf(result).back().start, 0.78);
        std::get<Passed>(result.outcome).timing->total = 2;
        QCOMPARE(describePhases(result).value_or(Text()).english(),
                 "2 s = 3% upload + 36% kernel + 21% download + 40% starting and waiting");
        QVERIFY(!describePhases(taking(1, {})));
    }

    void theoryComesOnlyFromFiguresThatAreKnown() {
        DeviceInfo device = gpu();
        QCOMPARE(theoreticalCeilings(device)[Ceiling::FlopsF32], 12'800);
        QCOMPARE(theoreticalCeilings(device)[Ceiling::Bandwidth], 1280);
        QCOMPARE(std::round(theoreticalCeilings(device)[Ceiling::Upload].value_or(0) * 10), 315);
        device.properties["fp32_to_fp64_ratio"] = integer(32); // as drivers have said of this design
        QCOMPARE(theoreticalCeilings(device)[Ceiling::FlopsF64], 200);
        device.clockMhz = 0;
        QVERIFY(!theoreticalCeilings(device)[Ceiling::FlopsF32]);
        device = gpu();
        device.properties["compute_capability"] = std::string("99.0");
        QVERIFY(!theoreticalCeilings(device)[Ceiling::FlopsF32]);
        device.kind = DeviceKind::Software;
        QCOMPARE(healthOf(device).state, Health::NoReference);
    }

    void aLowDeviceGetsALikelyCause() {
        DeviceInfo device = gpu();
        QCOMPARE(healthOf(device).state, Health::Normal);
        device.ceilings.values[Ceiling::Upload] = 6;
        QCOMPARE(healthOf(device).state, Health::Low);
        VERIFY_CONTAINS(healthOf(device).explanation.english(), "older PCIe generation");
        device.properties["pcie_gigatransfers"] = integer(16);
        VERIFY_CONTAINS(healthOf(device).explanation.english(), "shared with other devices");
        device.properties["pcie_lanes"] = integer(4);
        QCOMPARE(healthOf(device).state, Health::Normal); // for the link that it has
        VERIFY_CONTAINS(healthOf(device).explanation.english(), "only 4 of its 16 PCIe lanes");
        device.ceilings.values[Ceiling::FlopsF32] = 5000;
        device.properties.insert({{"power_limit_watts", integer(150)}, {"default_power_limit_watts", integer(300)}});
        QCOMPARE(healthOf(device).state, Health::Low);
        VERIFY_CONTAINS(healthOf(device).explanation.english(), "150 of 300 W");
    }

    void sysfsTellsTheLinkAndALowClock() {
        const QTemporaryDir root;
        const std::filesystem::path card = root.filePath("sys/bus/pci/devices/0000:01:00.0").toStdString();
        std::filesystem::create_directories(card / "hwmon/hwmon3");
        for (const auto& [file, contents] : {std::pair("max_link_speed", "8.0 GT/s PCIe\n"),
                                             {"current_link_width", "4\n"},
                                             {"hwmon/hwmon3/freq1_input", "400000000\n"},
                                             {"hwmon/hwmon3/temp1_input", "95500\n"},
                                             {"hwmon/hwmon3/power1_cap", "120000000\n"}})
            replaceFile(card / file, contents);
        DeviceInfo device{.kind = DeviceKind::Gpu, .pciAddress = "0000:01:00", .clockMhz = 2000};
        addBoardFacts(device, root.path().toStdString());
        QCOMPARE(toString(device.properties, " "),
                 "pcie_gigatransfers=8 pcie_lanes=4 pcie_max_gigatransfers=8 power_limit_watts=120");
        const Values sensors = readSensors(device, root.path().toStdString());
        QCOMPARE(toString(sensors, " "), "clock_mhz=400 max_clock_mhz=2000 temperature_c=95.5");
        QVERIFY(isThrottled(sensors));
        QVERIFY(!isThrottled({{"clock_mhz", integer(1500)}, {"max_clock_mhz", integer(2000)}}) && !isThrottled({}));
    }

    void aHealthyGeForceAtItsPowerLimitIsNotThrottled() {
        const auto at = [](int clock, const char* cause, bool knowsRated) {
            Values sensors{{"clock_mhz", integer(clock)}, {"max_clock_mhz", integer(3105)}};
            if (cause != nullptr)
                sensors["slowed_by"] = std::string(cause);
            if (knowsRated)
                sensors["rated_clock_mhz"] = integer(2520);
            return isThrottled(sensors);
        };
        QVERIFY(!at(2520, "power", true) && !at(2520, "power", false) && !at(210, nullptr, true));
        QVERIFY(at(1500, "power", true) && at(1500, "heat", true) && at(1500, "heat", false));
    }

    void sysfsTellsTheWeakestLinkAndAnAmdCardsLastCache() {
        namespace fs = std::filesystem;
        const QTemporaryDir folder;
        const fs::path root = folder.path().toStdString();
        const fs::path port = root / "sys/devices/pci0000:00/0000:00:01.1";
        const fs::path card = port / "0000:01:00.0/0000:03:00.0";
        const fs::path nodes = root / "sys/class/kfd/kfd/topology/nodes";
        for (const auto& [file, contents] :
             {std::pair(port / "max_link_speed", "8.0 GT/s PCIe"),
              {port / "current_link_width", "8"},
              {card / "max_link_speed", "16.0 GT/s PCIe"},
              {card / "current_link_width", "16"},
              {nodes / "0/properties", "location_id 0\n"},
              {nodes / "0/caches/0/properties", "level 3\nsize 999999\n"},
              {nodes / "1/properties", "location_id 768\ndomain 0\n"},
              {nodes / "1/caches/0/properties", "level 1\nsize 16\n"},
              {nodes / "1/caches/1/properties", "level 3\nsize 131072\ncache_line_size 64\n"}}) {
            fs::create_directories(file.parent_path());
            replaceFile(file, contents);
        }
        fs::create_directories(root / "sys/bus/pci/devices");
        fs::create_symlink(card, root / "sys/bus/pci/devices/0000:03:00.0");
        DeviceInfo device{.kind = DeviceKind::Gpu, .pciAddress = "0000:03:00"};
        addBoardFacts(device, root);
        QCOMPARE(toString(device.properties, " "), "pcie_gigatransfers=8 pcie_lanes=8 pcie_max_gigatransfers=16");
        QCOMPARE(device.cacheBytes, 128U << 20);
    }

    void tensorCoresAreNotHeldAgainstTheOrdinaryPeak() {
        for (const Flag flag : {Flag::TensorCores, Flag::Tf32}) {
            Result result = taking(1e-3, {2e10, 1e7});
            result.flags = {flag};
            const Verdict verdict = judge(result, gpu());
            QVERIFY(!verdict.share && !peakFor(result, gpu()));
            VERIFY_CONTAINS(verdict.english(), "tensor cores");
        }
        DeviceInfo device = gpu();
        for (const auto& [capability, has] :
             {std::pair("7.0", false), {"8.0", true}, {"8.6", false}, {"9.0", true}, {"10.0", true}, {"12.0", false}}) {
            device.properties["compute_capability"] = std::string(capability);
            QCOMPARE(hasF64TensorCores(device), has);
        }
    }

    void nvmlThrottlingFlagsAResultAndKeepsIt() {
#ifdef LANESCOPE_HAS_CUDA
        const Finished finished =
            cli("run hadamard --device cuda:0 --size 100 --budget 0.02 --skip-limits --out -",
                {"LD_LIBRARY_PATH=" + qEnvironmentVariable("STANDIN_FOLDER"), "STANDIN_THROTTLED=1"});
        QCOMPARE(troubleIn(finished), "");
        const Result result = finished.run().results.at(0);
        QVERIFY(result.flags.contains(Flag::Throttled));
        QCOMPARE(toString(result.sensors, " "), "clock_mhz=1200 max_clock_mhz=1800 slowed_by=heat temperature_c=88");
        QCOMPARE(result.kernels.at(0).registers, 32U);
        QCOMPARE(result.kernels[0].occupancy, 1.0);
#else
        QSKIP("this build has no CUDA stand-in");
#endif
    }

    void probesGrowUntilTheyLeaveTheCache_data() {
        QTest::addColumn<Seconds>("stall");
        QTest::newRow("on an idle machine") << 0.0;
        QTest::newRow("when each probe starts with a stall") << 0.04;
    }

    void probesGrowUntilTheyLeaveTheCache() {
        QFETCH(const Seconds, stall);
        const auto measure = [&](const Point& point, const Method& method) {
            const Work work = requireWorkload(catalogue(), point.workload).work(point);
            const Seconds delay = method.budget < 3 * stall ? stall : 0; // too brief to get a sample after it
            Result result = taking(delay + 5e-6 * (point.workload == "launch" ? point.n() : 1) +
                                       std::max(work.flops / 1e13, work.bytes / (work.bytes < 5e7 ? 5e12 : 1e12)),
                                   work);
            result.point = point;
            return result;
        };
        const DeviceInfo fresh = madeUpDevice("cuda:0");
        const Ceilings ceilings = measureCeilings(fresh, ceilingProbes(), catalogue(), measure).value_or(Ceilings());
        QVERIFY(std::abs(ceilings[Ceiling::Bandwidth].value_or(0) / 1000 - 1) < 0.02);
        QVERIFY(std::abs(ceilings[Ceiling::FlopsF32].value_or(0) / 10'000 - 1) < 0.02);
        QVERIFY(!measureCeilings(fresh, ceilingProbes(), catalogue(), [](const Point&, const Method&) {
            return Result{.outcome = NotPassed{Status::Cancelled, {}}};
        }));
    }

    void limitsAreMeasuredOnceForEachDeviceAndDriver() {
        const QTemporaryDir cache;
        qputenv("LANESCOPE_CACHE", cache.path().toUtf8());
        const QString point = "run matmul --variant naive --device cpu --size 256 --budget 0.01 --out -";
        const Finished first = cli(point);
        const Finished second = cli(point);
        VERIFY_CONTAINS(first.err, "Measuring the limits of cpu:0");
        QVERIFY(second.err.find("Measuring") == std::string::npos);
        DeviceInfo cpu = second.run().devices.at(0);
        QVERIFY(cpu.ceilings == first.run().devices.at(0).ceilings && cpu.ceilings[Ceiling::FlopsF64] > 0.0 &&
                !cpu.ceilings[Ceiling::Upload]);
        QVERIFY(second.run().results.at(0).verdict.value_or(Verdict()).share > 0.0);

        Ceilings incomplete = cpu.ceilings; // as a device without its compiler leaves them
        incomplete.values = {{Ceiling::WaitedLaunch, 7}};
        saveCeilings(cpu, incomplete);
        cpu.ceilings = cli(point).run().devices.at(0).ceilings;
        QVERIFY(cpu.ceilings[Ceiling::WaitedLaunch] == 7 && cpu.ceilings[Ceiling::Bandwidth] > 0.0);

        QVERIFY(loadCeilings(cpu) == cpu.ceilings);
        replaceFile(*std::filesystem::directory_iterator(cache.filePath("limits").toStdString()), "{\"measured\":7");
        QVERIFY(loadCeilings(cpu).measured.empty());
        saveCeilings(cpu, cpu.ceilings);
        cpu.driver += " and newer";
        QVERIFY(loadCeilings(cpu).measured.empty());
    }
};

QTEST_GUILESS_MAIN(VerdictTest)
#include "verdict_test.moc"
