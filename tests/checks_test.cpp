// Shows that every workload's check can fail, by spoiling the output of a real variant.

#include "core/measure/measure.h"
#include "kernels/catalogue.h"
#include "kernels/common/problem_trial.h"
#include "kernels/common/random.h"
#include "kernels/common/registry.h"
#include "tests/support/support.h"

#include <hwy/targets.h>

#include <algorithm>
#include <cmath>

using namespace lanescope;
using namespace lanescope::test;

namespace {

using Spoil = std::function<void(const Array&)>;

template <class Change>
Spoil changeElement(double where, Change change) {
    return [=](const Array& output) {
        withReal(output.type(), [&]<class Real>(Real) {
            const auto values = output.as<Real>();
            Real& value = values[static_cast<std::size_t>(where * static_cast<double>(values.size() - 1))];
            value = static_cast<Real>(change(value));
        });
    };
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Trial> prepared(const Point& point) const {
        auto trial = Registration::makeTrial({point, {m_cpu, nullptr, m_pool}, true});
        trial->compile();
        trial->prepare(0);
        return trial;
    }

    /// Runs a variant, spoils one of its arrays and checks. Empty if the check passes.
    std::string complaint(const Point& point, const std::string& arrayName, const Spoil& spoil) const {
        const auto trial = prepared(point);
        trial->poison();
        trial->reset();
        trial->roundTrip();
        spoil(*std::ranges::find(static_cast<ProblemTrial&>(*trial).arrays(), arrayName, &Array::name));
        const CheckOutcome outcome = trial->check();
        return std::holds_alternative<Mismatch>(outcome) ? std::get<Mismatch>(outcome).reason.english() : "";
    }

    static Point pointOf(const WorkloadSpec& spec, std::uint64_t size, Scalar precision) {
        return {spec.id, spec.defaultVariants().front(), "cpu:0", size, precision, spec.defaultParams()};
    }

    DeviceInfo m_cpu{.cacheBytes = 100'000};
    ThreadPool m_pool;

private slots:
    void spoiltOutputIsWrong_data() {
        QTest::addColumn<Point>("point");
        for (const WorkloadSpec& spec : catalogue())
            for (const Scalar precision : spec.precisions)
                for (const std::uint64_t size : {spec.selftestSizes.front(), spec.selftestSizes.back()})
                    QTest::newRow((spec.id + ' ' + std::string(nameOf(precision)) + ' ' + std::to_string(size)).c_str())
                        << pointOf(spec, size, precision);
    }

    void spoiltOutputIsWrong() {
        QFETCH(const Point, point);
        const std::string output = point.workload == "thread-order" ? "end" : "c";
        QCOMPARE(complaint(point, output, [](const Array&) {}), "");
        for (const double where : {0.0, 0.37, 1.0}) {
            VERIFY_CONTAINS(
                complaint(point, output,
                          changeElement(where, [](double x) { return x + std::max(0.01, std::abs(x) * 1e-6); })),
                "it should be");
            VERIFY_CONTAINS(complaint(point, output, changeElement(where, [](double) { return NAN; })), "is nan");
            VERIFY_CONTAINS(complaint(point, output, changeElement(where, [](double) { return INFINITY; })), "is inf");
        }
        VERIFY_CONTAINS(
            complaint(point, output, [](const Array& array) { *(array.bytes().data() + array.bytes().size()) = {}; }),
            "just outside");
        VERIFY_CONTAINS(complaint(point, output, [](const Array& array) { *(array.bytes().data() - 1) = {}; }),
                        "just outside");
    }

    void anUnwrittenTailIsWrongEvenAfterAGoodRun_data() { spoiltOutputIsWrong_data(); }

    void anUnwrittenTailIsWrongEvenAfterAGoodRun() {
        QFETCH(const Point, point);
        const auto trial = prepared(point);
        QVERIFY(std::holds_alternative<Passed>(measure(*trial, {.method = {.timed = false}})));
        for (const Array& array : static_cast<ProblemTrial&>(*trial).arrays()) {
            if (array.role() != Array::Output)
                continue;
            trial->poison();
            const auto tail = array.bytes().last(array.rows() > 1 && point.workload != "matmul" ? array.rowBytes()
                                                                                                : array.bytes().size());
            const std::vector<std::byte> before(tail.begin(), tail.end());
            trial->reset();
            trial->roundTrip();
            std::ranges::copy(before, tail.begin());
            QVERIFY2(std::holds_alternative<Mismatch>(trial->check()), array.name().c_str());
        }
    }

    void theWrongElementOfAProductIsNamed() {
        const Point point = pointOf(requireWorkload(catalogue(), "matmul"), 100, Scalar::F32);
        VERIFY_CONTAINS(complaint(point, "c", [](const Array& c) { c.as<float>()[4217] += 0.01F; }), "c[42, 17] is");
        VERIFY_CONTAINS(complaint(point, "c", [](const Array& c) { std::swap(c.as<float>()[1], c.as<float>()[2]); }),
                        "c[0, ");
    }

    void lowerPrecisionDoesNotPass() {
        for (const char* workload : {"hadamard", "matmul"}) {
            const WorkloadSpec& spec = requireWorkload(catalogue(), workload);
            QVERIFY(!complaint(pointOf(spec, 257, Scalar::F64), "c", [](const Array& c) {
                         for (double& value : c.as<double>())
                             value = static_cast<float>(value);
                     }).empty());
            QVERIFY(!complaint(pointOf(spec, 257, Scalar::F32), "c", [](const Array& c) {
                         for (std::uint32_t& bits : c.as<std::uint32_t>())
                             bits = (bits + 0x1000) & ~0x1fffU; // TF32's ten bits
                     }).empty());
        }
    }

    void anOrderMustBeAPermutation() {
        const Point point = pointOf(requireWorkload(catalogue(), "thread-order"), 100, Scalar::F32);
        VERIFY_CONTAINS(
            complaint(point, "order",
                      [](const Array& order) { order.as<std::uint32_t>()[5] = order.as<std::uint32_t>()[4]; }),
            "not a permutation");
        VERIFY_CONTAINS(complaint(point, "counter", [](const Array& counter) { ++counter.as<std::uint32_t>()[0]; }),
                        "counter[0] is 101");
    }

    void tunedVariantsPassOnEveryInstructionSet() {
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const auto& [workload, size] :
                 {std::pair("vector-add", 63U), {"hadamard", 100'003U}, {"matmul", 7U}, {"matmul", 531U}})
                for (const Scalar precision : {Scalar::F32, Scalar::F64})
                    QCOMPARE(complaint(pointOf(requireWorkload(catalogue(), workload), size, precision), "c",
                                       [](const Array&) {}),
                             "");
        }
    }

    void inputsDependOnlyOnSeedStreamAndIndex() {
        const auto draw = [&](std::size_t count, std::uint64_t seed, std::uint32_t stream) {
            std::vector<float> values(count);
            fillUniform(values, seed, stream, m_pool);
            return values;
        };
        const std::vector<float> many = draw(50'001, 1, 0);
        QVERIFY(std::ranges::equal(draw(9'999, 1, 0), std::span(many).first(9'999)));
        QVERIFY(draw(8, 2, 0) != draw(8, 1, 0) && draw(8, 1, 1) != draw(8, 1, 0));
        QVERIFY(std::ranges::all_of(many, [](float value) { return value != 0 && std::abs(value) < 1; }));
        QCOMPARE(draw(1, 0, 0).front(), (2.0F * 0x6627e8 + 1) / 0x1p24F - 1); // Philox4x32-10 of zeros begins 6627e8d5
    }
};

QTEST_GUILESS_MAIN(ChecksTest)
#include "checks_test.moc"
