#include "core/analysis/arrival.h"
#include "core/analysis/speedup.h"
#include "tests/support/support.h"
#include <cmath>

using namespace lanescope;
using namespace lanescope::test;

namespace {

std::string headlineOf(const Run& run, const Baseline& baseline = {}, TimeBase base = TimeBase::Kernel) {
    return Speedups(run, baseline, base).headline("matmul").value_or(Text()).english();
}

Result withOrder(const std::vector<std::uint32_t>& order) {
    Result result = madeUpResult("cpu:0", "ticket", order.size(), 1);
    result.data["order"] = DataArray::ofWords(order);
    return result;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void summarisesSpeedupsAndFindsTheCrossover() {
        const Run run = madeUpRun();
        const auto kernel = Speedups(run, {}, TimeBase::Kernel).summaries("matmul");
        QCOMPARE(kernel.size(), 1U);
        QCOMPARE(kernel[0].mean, std::cbrt(0.1 * 10 * 10));
        QCOMPARE(kernel[0].best, 10.0);
        QCOMPARE(kernel[0].worst, 0.1);
        QCOMPARE(kernel[0].worstSize, 64U);
        QCOMPARE(kernel[0].winsFrom, 256U);
        QCOMPARE(Speedups(run, {}, TimeBase::Total).summaries("matmul")[0].winsFrom, 1024U);
    }

    void aWinThatDoesNotLastIsNoWin() {
        Run run = madeUpRun();
        run.results.back() = madeUpResult("cuda:0", "tuned", 1024, 0.098);
        QVERIFY(!Speedups(run, {}, TimeBase::Kernel).summaries("matmul")[0].winsFrom);
        QCOMPARE(headlineOf(run), "At 1024, cuda:0 and cpu:0 are equally fast, within noise.");
    }

    void overlappingQuartilesAreNoDifference() {
        Result fast = madeUpResult("cuda:0", "tuned", 1, 1);
        const Result slow = madeUpResult("cpu:0", "tuned", 1, 2);
        QVERIFY(clearlyFaster(fast, slow, TimeBase::Kernel));
        fast.outcome = Passed{{}, Timing{.kernel = {.median = 1, .p25 = 1, .p75 = 2}}};
        QVERIFY(!clearlyFaster(fast, slow, TimeBase::Kernel));
    }

    void theBaselineIsTheFastestCpuVariantUnlessChosen() {
        Run run = madeUpRun();
        run.results.push_back(madeUpResult("cpu:0", "library", 1024, 0.05));
        const Result& gpu = run.results[5];
        QCOMPARE(Speedups(run, {}, TimeBase::Kernel).of(gpu), 5.0);
        QCOMPARE(Speedups(run, {}, TimeBase::Kernel).name("matmul").value_or(Text()).english(),
                 "cpu:0 (the fastest of library, tuned)");
        QCOMPARE(Speedups(run, parseBaseline("cpu:0/tuned", run), TimeBase::Kernel).of(gpu), 10.0);
        VERIFY_CONTAINS(thrownBy<UsageError>([&] { parseBaseline("cpu:0/naive", run); }), "Variants: library, tuned");
    }

    void onlyLikeIsComparedWithLike() {
        Run run = madeUpRun();
        run.results[1].point.precision = Scalar::F64;
        run.results[2].outcome = NotPassed{Status::Wrong, {}};
        const Speedups speedups(run, {}, TimeBase::Kernel);
        QVERIFY(!speedups.of(run.results[1]));
        QVERIFY(!speedups.of(run.results[3]));
        QVERIFY(speedups.of(run.results[5]));
    }

    void theHeadlineStaysTrueWhoeverWins() {
        Run run = madeUpRun();
        QCOMPARE(headlineOf(run), "At 1024, cuda:0 is 10× as fast as cpu:0, and ahead from 256.");
        QCOMPARE(headlineOf(run, {}, TimeBase::Total), "At 1024, cuda:0 is 5× as fast as cpu:0.");
        run.results.resize(2);
        QCOMPARE(headlineOf(run), "At 64, cpu:0 is 10× as fast as cuda:0.");
        run.results.resize(1);
        QCOMPARE(headlineOf(run), "At 64, cpu:0 takes 10 µs: 52.4 GFLOP/s and 4.92 GB/s.");
    }

    void theTourReportsMemoryNotCache() {
        Run run = madeUpRun();
        for (const auto& [bytes, seconds] : {std::pair(1e6, 1e-6), {1e9, 1e-2}}) {
            run.results.push_back(madeUpResult("cuda:0", "tuned", 1, seconds, 0.1));
            run.results.back().work = {bytes / 12, bytes};
        }
        const DeviceSummary gpu = summariseDevices(run)[1];
        QCOMPARE(gpu.gbps().value_or(0), 100.0);
        QCOMPARE(gpu.transferGbps().value_or(0), 10.0);
        QCOMPARE(gpu.rate->point.size, 256U);
    }

    void launchesAreProfiledAndToldApart() {
        Result turns = withOrder({0, 1, 4, 5, 2, 3, 6, 7});
        turns.data["group"] = DataArray::ofWords({0, 0, 0, 0, 1, 1, 1, 1});
        const OrderProfile mixed = Arrival::of(turns).value_or(Arrival()).profile();
        QCOMPARE(std::tuple(mixed.overtakenShare, mixed.lockstepRun, mixed.groupsInFlight), std::tuple(0.25, 2.0, 2U));
        QCOMPARE(describeDifference("a", mixed, "b", {0.25, 32, 2}).english(),
                 "On a, neighbouring threads arrived together in runs of 2 on average; on b, of 32.");
        VERIFY_CONTAINS(describeDifference("a", mixed, "b", {0.26, 2.1, 2}).english(), "much the same degree");
    }

    void groupSpansSurviveAClockThatWraps() {
        Result result = withOrder({0, 1, 2});
        result.data["group"] = DataArray::ofWords({0, 1, 2});
        result.data["began"] = DataArray::ofWords({0xfffffff0, 0xfffffff8, 4});
        result.data["clock"] = DataArray::ofWords({2, 8, 20});
        const auto spans = Arrival::of(result).value_or(Arrival()).groupSpans();
        QCOMPARE(std::tuple(spans.at(1).start, spans[1].end, spans[1].row), std::tuple(8.0, 24.0, 1U));
        QCOMPARE(std::tuple(spans.at(2).start, spans[2].end, spans[2].row),
                 std::tuple(20.0, 36.0, 0U)); // the first row is free again
    }

    void arrivalsMustBePermutations() {
        const Arrival arrival = Arrival::of(withOrder({2, 0, 1, 3})).value_or(Arrival());
        QCOMPARE(arrival.ticket, (std::vector<std::uint32_t>{1, 2, 0, 3}));
        QCOMPARE(arrival.overtaken(), 2U);
        QVERIFY(!Arrival::of(withOrder({0, 0, 1})));
        QVERIFY(!Arrival::of(withOrder({0, 3, 1})));
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
