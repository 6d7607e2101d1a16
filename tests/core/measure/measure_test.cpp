#include "core/backends/vulkan/memory_types.h"
#include "core/backends/vulkan/queue_families.h"
#include "core/backends/vulkan/subgroups.h"
#include "core/measure/measure.h"
#include "core/measure/statistics.h"
#include "core/model/arithmetic.h"
#include "core/trial/point_runner.h"
#include "kernels/catalogue.h"
#include "tests/support/support.h"
#include <algorithm>
#include <rapidcheck.h>
#include <set>

using namespace lanescope;
using namespace lanescope::test;

namespace {

/// Takes scripted times on a clock of its own, and logs what is asked of it.
class ScriptedTrial : public Trial {
public:
    std::function<Seconds(int run)> timeOf = [](int) { return 1e-3; };
    bool consumes = false;
    int failingCheck = 0;
    std::string log;
    Seconds now = 0;
    int runs = 0;

    Outcome measured(bool cold = false) {
        return measure(*this, {.coldCache = cold, .now = [this] { return now; }});
    }
    Timing timing(bool cold = false) { return std::get<Passed>(measured(cold)).timing.value_or(Timing()); }

    MemoryNeed memoryNeed() const override { return {}; }
    void compile() override {}
    void prepare(Seconds /*expected*/) override {}
    bool needsReset() const override { return consumes; }
    void reset() override { log += consumes ? "z" : ""; }
    void poison() override { log += 'p'; }
    void evictCaches() override { log += 'e'; }
    void describe(Result& /*result*/) const override {}
    void dump(const std::string& /*folder*/) const override {}

    Seconds run(std::uint32_t repeats) override {
        log += 'r';
        const Seconds taken = repeats * timeOf(runs++);
        now += taken + 1e-6;
        return taken;
    }

    RoundTrip roundTrip() override {
        const Seconds kernel = run(1);
        now += 0.03;
        return {kernel, Transfers{0.02, 0.01, kernel + 0.03}};
    }

    CheckOutcome check() override {
        log += 'c';
        if (std::ranges::count(log, 'c') == failingCheck)
            return Mismatch{Text::verbatim("spoilt")};
        return CheckReport{};
    }
};

Status statusOf(const Outcome& outcome) {
    return Result{.outcome = outcome}.status();
}

struct SlowToCheck : ScriptedTrial {
    CheckOutcome check() override {
        QTest::qSleep(50);
        return CheckReport{};
    }
    Seconds run(std::uint32_t) override { return 1e-9; }
    RoundTrip roundTrip() override { return {1e-9}; }
};

} // namespace

class MeasureTest : public QObject {
    Q_OBJECT

private slots:
    void quartilesInterpolate() {
        const Samples samples = summarise({4, 1, 3, 2});
        QCOMPARE(std::tuple(samples.min, samples.p25, samples.median, samples.p75), std::tuple(1, 1.75, 2.5, 3.25));
        QCOMPARE(samples.values.front(), 4.0);
    }

    void outputIsPoisonedAndCheckedBeforeAndAfterSampling() {
        ScriptedTrial trial;
        const Timing timing = trial.timing();
        QVERIFY(QRegularExpression("^prcr+prcr*$").match(trial.log.c_str()).hasMatch());
        QCOMPARE(timing.total.value_or(0), 0.031);
        QCOMPARE(timing.upload, 0.02);
        for (const int check : {1, 2}) {
            ScriptedTrial spoilt;
            spoilt.failingCheck = check;
            QCOMPARE(statusOf(spoilt.measured()), Status::Wrong);
        }
    }

    void aSlowStartStaysOutOfTheSamples() {
        ScriptedTrial trial;
        trial.timeOf = [](int run) { return run < 3 ? 5e-3 : 1e-3; };
        QCOMPARE(std::ranges::max(trial.timing().kernel.values), 1e-3);
    }

    void samplingEndsWhenSettledOrOutOfBudget() {
        const auto count = [](const std::function<Seconds(int)>& timeOf) {
            ScriptedTrial trial;
            trial.timeOf = timeOf;
            return trial.timing().kernel.values.size();
        };
        QCOMPARE(count([](int) { return 1e-3; }), 100U);                      // steady: 0.1 s
        QCOMPARE(count([](int) { return 0.02; }), 10U);                       // steady: ten samples
        QCOMPARE(count([](int run) { return run % 2 ? 1e-3 : 3e-3; }), 250U); // noisy: the budget
        QCOMPARE(count([](int) { return 2.0; }), 3U);
        QCOMPARE(count([](int) { return 6.0; }), 1U);
    }

    void shortRunsAreBatchedUnlessEachNeedsPreparing() {
        for (const auto& [consumes, cold] : {std::pair(false, false), {true, false}, {false, true}}) {
            ScriptedTrial trial;
            trial.timeOf = [](int) { return 5e-6; };
            trial.consumes = consumes;
            const Timing timing = trial.timing(cold);
            QCOMPARE(timing.batch, consumes || cold ? 1U : 64U);
            QCOMPARE(timing.kernel.median, 5e-6);
            if (consumes)
                QCOMPARE(std::ranges::count(trial.log, 'z'), trial.runs);
            if (cold)
                QVERIFY(std::ranges::count(trial.log, 'e') >= std::ssize(timing.kernel.values));
        }
    }

    void equalTimestampsAreAFailureNotInfinity() {
        ScriptedTrial trial;
        trial.timeOf = [](int) { return 0.0; };
        QCOMPARE(statusOf(trial.measured()), Status::Failed);
    }

    void doubtfulResultsAreFlagged() {
        const DeviceInfo device{.cacheBytes = 1000};
        const Timing steady{.kernel = summarise(std::vector(10, 1.0))};
        QVERIFY(flagsFor(steady, {.bytes = 1001}, device, false).empty());
        QVERIFY(flagsFor(steady, {.bytes = 1000}, device, true).empty());
        QVERIFY(flagsFor(steady, {.bytes = 1000}, device, false) == std::set{Flag::CacheResident});
        QVERIFY(flagsFor({.kernel = summarise({1, 2, 3})}, {.bytes = 1001}, device, false) ==
                (std::set{Flag::FewSamples, Flag::Noisy}));
    }

    void sharedMemoryCountsTwice() {
        const MemoryNeed need{.host = 3.0 * gibibyte, .device = 3.0 * gibibyte};
        const auto refusal = [&](const DeviceInfo& device, std::optional<std::uint64_t> free) {
            return thrownBy<Refusal>([&] { requireRoom(need, device, free, 5 * gibibyte); });
        };
        QCOMPARE(refusal({}, 4 * gibibyte), "nothing was thrown");
        QCOMPARE(refusal({}, 2 * gibibyte), "Needs 3 GiB on the device, which has 2 GiB free.");
        VERIFY_CONTAINS(refusal({.memoryTotal = gibibyte}, {}), "at most 1 GiB");
        QCOMPARE(refusal({.sharesHostMemory = true}, {}), "Needs 6 GiB of the host's memory, of which 5 GiB is free.");
    }

    void forecastsProbeCheaplyAndSeePastLaunchCost() {
        const WorkloadSpec& spec = requireWorkload(catalogue(), "matmul");
        for (const double flopsPerSecond : {1e8, 1e10, 1e13}) {
            Seconds probing = 0;
            const auto timeOf = [&](const Point& point) { return 1e-4 + spec.work(point).flops / flopsPerSecond; };
            const Point point{.workload = "matmul", .size = 16384};
            const Seconds estimate =
                Forecast().estimate(point, Forecast::runOf(spec), 60, [&](const Point& smaller, Seconds) {
                    return probing += timeOf(smaller), timeOf(smaller);
                });
            QVERIFY2(estimate > 0.9 * timeOf(point) && estimate < 1.1 * timeOf(point),
                     std::to_string(estimate).c_str());
            QVERIFY(probing < 0.5);
        }
    }

    void aProbeThatWasHeldUpDoesNotSkipAPoint() {
        const WorkloadSpec& spec = requireWorkload(catalogue(), "matmul");
        for (int heldUp = 0; heldUp < 3; ++heldUp)
            for (const Seconds delay : {0.03, 0.9}) {
                int probes = 0;
                const auto probe = [&](const Point& at, Seconds) {
                    return spec.work(at).flops / 1e10 + (probes++ == heldUp ? delay : 0);
                };
                QVERIFY(Forecast().estimate({.workload = "matmul", .size = 2048}, Forecast::runOf(spec), 60, probe) <
                        30);
            }
    }

    void aLongProbeIsToldHowLongSoThatItCanBeCutUp() {
        const WorkloadSpec& spec = requireWorkload(catalogue(), "matmul");
        int longProbes = 0;
        for (const double flopsPerSecond : {1e8, 1e9, 1e10, 1e11})
            Forecast().estimate({.workload = "matmul", .size = 2048}, Forecast::runOf(spec), 60,
                                [&](const Point& at, Seconds expected) {
                                    const Seconds time = spec.work(at).flops / flopsPerSecond;
                                    longProbes += time > 0.1 ? 1 : 0;
                                    [&] { QVERIFY(time <= 0.1 || expected > 0.9 * time); }();
                                    return time;
                                });
        QVERIFY(longProbes > 0);
    }

    /// On a device that takes no time, with a check of 50 ms that is as good as all the time there is.
    void aPointWhoseCheckWouldOutlastTheLimitIsSkipped() {
        const DeviceInfo device = madeUpDevice("cuda:0");
        ThreadPool pool;
        PointRunner runner({device, nullptr, pool}, catalogue(),
                           [](const TrialRequest&) { return std::make_unique<SlowToCheck>(); });
        for (const auto& [workload, size] :
             {std::pair("monte-carlo-pi", 100'000'000'000ULL), {"vector-add", 1'000'000'000'000ULL}}) {
            const Result result = runner.prepare({.workload = workload, .size = size}, {}).value_or(Result());
            QCOMPARE(result.status(), Status::Skipped);
            VERIFY_CONTAINS(result.reason()->english(), "Checking it on the host");
        }
        QVERIFY(!runner.prepare({.workload = "monte-carlo-pi", .size = 1'000'000}, {}));
    }

    void aDeviceWithoutDoublesSaysSo() {
        const DeviceInfo device = madeUpDevice("vulkan:0");
        ThreadPool pool;
        PointRunner runner({device, nullptr, pool}, catalogue(),
                           [](const TrialRequest&) { return std::make_unique<ScriptedTrial>(); });
        QCOMPARE(runner.prepare({.workload = "matmul", .precision = Scalar::F64}, {}).value_or(Result()).status(),
                 Status::Unsupported);
        QVERIFY(!runner.prepare({.workload = "matmul"}, {.timed = false}));
        QCOMPARE(runner.start().status(), Status::Ok);
    }

    void timestampsSurviveAWrap() {
        QCOMPARE(elapsed((std::uint64_t{1} << 36) - 100, 900, {36, 52.08}), 52.08e-6);
        QCOMPARE(elapsed(UINT64_MAX, 999, {}), 1e-6);
    }

    void slicesCoverTheirRangeOnce() {
        QVERIFY(rc::check([] {
            const auto count = *rc::gen::inRange<std::uint64_t>(1, 5000);
            const auto most = *rc::gen::inRange<std::uint64_t>(1, 700);
            const auto granule = *rc::gen::inRange<std::uint64_t>(1, 70);
            std::uint64_t next = 0;
            for (const Slice slice : sliceRange(count, most, granule)) {
                RC_ASSERT(slice.first == next && slice.first % granule == 0U && slice.count <= std::max(most, granule));
                next += slice.count;
            }
            RC_ASSERT(next == count);
        }));
        QCOMPARE(foldGrid({131'072, 1}, {65'535, 65'535}).back().x, (Slice{131'070, 2}));
    }

    void memoryTypesOfADiscreteCard() {
        const std::vector<vulkan::MemoryType> types{{false, false, false, false, 64}, {true, true, true, false, 1},
                                                    {true, false, false, false, 8},   {false, true, true, false, 64},
                                                    {false, true, false, true, 64},   {false, true, true, true, 64}};
        QCOMPARE(vulkan::chooseMemoryType(types, 0b111111, Placement::Device), 2U);
        QCOMPARE(vulkan::chooseMemoryType(types, 0b111111, Placement::Pinned), 5U);
        QCOMPARE(vulkan::chooseMemoryType(types, 0b011111, Placement::Pinned), 3U);
        QCOMPARE(vulkan::chooseMemoryType(types, 0b111111, Placement::Uncached), 3U);
        QVERIFY(!vulkan::chooseMemoryType(types, 0b010101, Placement::Pinned));
    }

    void aResizableBarDoesNotPassForTheHostsMemory() {
        std::vector<vulkan::MemoryType> types{{true, false, false, false, 24},
                                              {true, true, true, false, 24},
                                              {false, true, true, true, 8},
                                              {false, true, true, false, 8}};
        QCOMPARE(vulkan::chooseMemoryType(types, 0b1111, Placement::Uncached), 3U);
        QVERIFY(vulkan::hasUncachedHostMemory(types, false));
        types.pop_back();
        QVERIFY(!vulkan::hasUncachedHostMemory(types, false) && vulkan::hasUncachedHostMemory(types, true));
    }

    void eachDirectionOfTransferGetsTheBestQueueLeft() {
        using Places = vulkan::QueuePlaces;
        const vulkan::QueueFamily general{true, false, 1, 64};
        const vulkan::QueueFamily video{false, false, 4, 64};
        const std::vector<vulkan::QueueFamily> geforce{
            {true, false, 16, 64}, video, {false, true, 2, 64}, {true, false, 8, 64}};
        QVERIFY(vulkan::chooseQueues(geforce, true) == (Places{{{0, 0}, {2, 0}, {2, 1}}}));
        QVERIFY(vulkan::chooseQueues(geforce, false) == (Places{{{0, 0}, {3, 0}, {3, 1}}}));
        QVERIFY(vulkan::chooseQueues(std::vector{general, {false, true, 1, 64}, general}, true) ==
                (Places{{{0, 0}, {1, 0}, {2, 0}}}));
        QVERIFY(vulkan::chooseQueues(std::vector{video, general, {false, true, 2, 0}}, true) ==
                (Places{{{1, 0}, {1, 0}, {1, 0}}}));
        QVERIFY(!vulkan::chooseQueues(std::vector{video}, true));
    }

    void aSubgroupsSizeIsSureOnlyIfItIsFixedOrCanBeRequired() {
        const vulkan::Subgroups intel{32, true, 8, 32, 16, true, true};
        QVERIFY(intel.isSure() && intel.fillsRowsOf({256}) && !intel.fillsRowsOf({16, 16}));
        QVERIFY(intel.holds({512}) && !intel.holds({1024}));
        QVERIFY((vulkan::Subgroups{64, true, 64, 64, 16, false, true}.isSure()));
        QVERIFY(!(vulkan::Subgroups{32, true, 8, 32, 16, false, true}.isSure()) &&
                !(vulkan::Subgroups{32, true}.isSure()));
    }
};

QTEST_GUILESS_MAIN(MeasureTest)
#include "measure_test.moc"
