#include "core/analysis/search.h"
#include "core/cache/tuning_cache.h"
#include "core/run/device_choice.h"
#include "core/run/listing.h"
#include "core/run/worker_pool.h"
#include "core/tasks/tuner.h"
#include "kernels/catalogue.h"
#include "tests/support/support.h"

using namespace lanescope;
using namespace lanescope::test;

namespace {

Result candidate(const Knobs& knobs, Seconds seconds) {
    Result result = madeUpResult("cuda:0", "tuned", 64, seconds);
    result.knobChoices = {{"a", {1, 2, 4}}, {"b", {1, 2}}};
    for (const auto& [name, value] : knobs)
        result.tuning[name] = integer(value);
    return result;
}

std::vector<Result> searched(const std::function<Result(const Knobs&)>& measure, bool outOfTime = false) {
    return searchKnobs(measure({{"a", 1}, {"b", 1}}), measure, [=] { return outOfTime; });
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_cache;

private slots:
    void initTestCase() { qputenv("LANESCOPE_CACHE", m_cache.path().toUtf8()); }

    void theSearchFollowsKnobsThatDependOnEachOther() {
        const std::vector<Result> tries = searched([](const Knobs& knobs) {
            return candidate(knobs, knobs.at("b") == 1 ? static_cast<double>(knobs.at("a"))
                                                       : 0.8 / static_cast<double>(knobs.at("a")));
        });
        QVERIFY(knobsOf(tries.back()) == Knobs({{"a", 4}, {"b", 2}}));
        QCOMPARE(searchesIn(tries).at(0).describe().english(), "cuda:0 matmul f32 is 5× as fast at 64 with a=4, b=2.");
    }

    void aWrongOrLuckyCandidateNeverWins() {
        int measurements = 0;
        const std::vector<Result> tries = searched([&](const Knobs& knobs) {
            Result result = candidate(knobs, ++measurements == 2 ? 0.5 : 1);
            if (knobs.at("a") == 4)
                result.outcome = NotPassed{Status::Wrong, {}};
            return result;
        });
        QCOMPARE(knobsOf(tries.back()).at("a"), 2U); // it reached the play-off
        QVERIFY(!searchesIn(tries).at(0).gain());
    }

    void theBudgetEndsASearch() {
        QCOMPARE(searched([](const Knobs& knobs) { return candidate(knobs, 1); }, true).size(), 1U);
    }

    void everyChoiceOfEveryKnobGivesTheRightOutput() {
        Plan plan{.devices = listDevices(backendsNamedIn("all")).devices,
                  .method = {.timed = false, .guards = true},
                  .untuned = true};
        WorkerPool workers(catalogue(), {}, {});
        std::size_t checked = 0;
        for (const DeviceInfo& device : plan.devices)
            for (const WorkloadSpec& spec : catalogue()) {
                // These share their kernels with others.
                if (!spec.isTunableOn(device.backend) || spec.id == "hadamard" || spec.id == "determinant")
                    continue;
                const Point point{spec.id,
                                  "tuned",
                                  device.id,
                                  spec.selftestSizes.back(),
                                  spec.precisions.front(),
                                  spec.defaultParams()};
                plan.method.knobs.clear();
                const Result defaults = workers.measure(point, plan);
                for (const auto& [name, values] : defaults.knobChoices)
                    for (const std::uint64_t value : values) {
                        if (spec.id == "inverse" && name != "panel")
                            continue;
                        plan.method.knobs = {{name, value}};
                        const Result result = workers.measure(point, plan);
                        if (const Text* reason = result.reason())
                            QFAIL((device.id + ' ' + spec.id + ' ' + name + ": " + reason->english()).c_str());
                        checked += knobsOf(result).at(name) == value ? 1U : 0U;
                    }
            }
        QVERIFY(checked > 70);
    }

    void aWinnerIsUsedAtLargeSizesUntilItIsForgotten() {
        const DeviceInfo cpu = listDevices(Backend::Cpu).devices.at(0);
        const auto usedAt = [](const QString& rest) {
            return knobsOf(cli("run matmul --device cpu --budget 0.01 --skip-limits --out - --size " + rest)
                               .run()
                               .results.at(0))
                .at("pass-bytes");
        };
        const std::uint64_t usual = usedAt("100");
        QVERIFY(saveKnobs(cpu, {.workload = "matmul", .size = 200}, {{"pass-bytes", 1024}}));
        QCOMPARE(usedAt("100"), 1024U);
        QCOMPARE(usedAt("99"), usual);
        QCOMPARE(usedAt("100 --untuned"), usual);
        QCOMPARE(usedAt("100 --precision f64"), usual);
        QCOMPARE(cli("tune matmul --device cpu --forget").status, 0);
        QCOMPARE(usedAt("100"), usual);
        QVERIFY(saveKnobs(cpu, {.workload = "matmul"}, {{"pass-bytes", 0}})); // no choice of this version's
        QCOMPARE(usedAt("100"), usual);
    }

    void theCommandRecordsItsSearch() {
        const Finished finished = cli("tune matmul --device cpu --size 100 --budget 30 --out -");
        QCOMPARE(troubleIn(finished), "");
        const Run run = finished.run();
        QVERIFY(run.purpose == Purpose::Tune && run.results.size() >= 7);
        QCOMPARE(searchesIn(run.results).size(), 1U);
        VERIFY_CONTAINS(cli("tune hello --device cpu").err,
                        "\"hello\" cannot be tuned on these devices. Choose from: vector-add");
    }
};

QTEST_GUILESS_MAIN(TuningTest)
#include "tuning_test.moc"
