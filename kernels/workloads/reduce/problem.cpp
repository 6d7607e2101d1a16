#include "kernels/workloads/reduce/problem.h"
#include "kernels/framework/random.h"
#include <atomic>
#include <cmath>
#include <limits>
#include <numeric>

namespace lanescope::reduce {
namespace {

template <class Real>
constexpr auto unitsInOne = static_cast<Real>(sizeof(Real) == 4 ? 0x1p24 : 0x1p48);

template <class T>
std::int64_t unitsOf(T value) {
    if constexpr (std::is_integral_v<T>)
        return value;
    else
        return static_cast<std::int64_t>(value * unitsInOne<T>);
}

/// In integers: the number of units is high × 2^24 + low, with low below 2^24.
template <class T>
std::pair<std::uint64_t, std::uint64_t> exactSum(std::span<const T> values, const ThreadPool& pool) {
    constexpr std::uint64_t lowBits = (1 << 24) - 1;
    std::atomic<std::uint64_t> high = 0;
    std::atomic<std::uint64_t> low = 0;
    pool.forEachPart(values.size(), 4096, [&](std::uint64_t begin, std::uint64_t end) {
        std::uint64_t highHere = 0;
        std::uint64_t lowHere = 0;
        for (const T value : values.subspan(begin, end - begin)) {
            const auto units = static_cast<std::uint64_t>(unitsOf(value));
            highHere += units >> 24;
            lowHere += units & lowBits;
        }
        high += highHere;
        low += lowHere;
    });
    return {high + (low >> 24), low & lowBits};
}

class ReduceProblem final : public Problem {
public:
    explicit ReduceProblem(const Point& at)
        : Problem(at, Array("values", Array::Input, at.precision, at.range().count),
                  Array("sum", Array::Output, at.precision, 1)) {}

    void makeInputs(const ThreadPool& pool) override {
        withScalar(point().precision, [&]<class T>(T) {
            const auto values = array(Values).as<T>();
            fillUniform(values, {point().seed, 0, point().range().first}, pool);
            if constexpr (std::is_floating_point_v<T>)
                pool.forEachPart(values.size(), 4096, [&](std::uint64_t begin, std::uint64_t end) {
                    for (T& value : values.subspan(begin, end - begin))
                        value = static_cast<T>(unitsOf(std::abs(value))) / unitsInOne<T>;
                });
        });
    }

    /// Their signs are random, so in any order that is blind to their values a partial sum wanders only as far as
    /// sqrt(n). They have as many bits as leaves room in a float for thirteen standard deviations of that.
    bool makeExactInputs(const ThreadPool& pool) override {
        if (point().precision == Scalar::U32)
            return false;
        Problem::makeInputs(pool);
        coarsen(array(Values), std::clamp(static_cast<int>(21 - std::log2(point().n()) / 2), 2, 12), pool);
        return true;
    }

    /// A user's kernel whose logic is right may round more than ours do, and is then flagged.
    template <class Real>
    CheckOutcome compareSums(double actual, double expected) const {
        // 1e-5 in f32, and as many rounding errors in f64.
        constexpr double tolerance =
            1e-5 * std::numeric_limits<Real>::epsilon() / std::numeric_limits<float>::epsilon();
        constexpr double mostRounding = 0.01;
        const bool mayRound = logicCheck() == LogicShown && point().variant == customVariant;
        const double error = actual == expected ? 0 : std::abs(actual - expected) / expected;
        if (error <= (mayRound ? mostRounding : tolerance)) // which NaN is not
            return CheckReport{error, tolerance};
        Mismatch mismatch = wrongElement(array(Sum), "0", actual, expected);
        if (!mayRound || !std::isfinite(error))
            return mismatch;
        return Mismatch{Text(LS_TEXT("Core", "%1 Its logic is right, but rounding puts it off by %2. Add the numbers "
                                             "in groups, and then add the groups' sums."),
                             mismatch.reason, formatQuantity(error, Unit::Share))};
    }

    CheckOutcome check(const ThreadPool& pool) const override {
        return withScalar(point().precision, [&]<class T>(T) -> CheckOutcome {
            const auto values = array(Values).as<const T>();
            const double actual = array(Sum).as<const T>().front();
            if (logicCheck() == OnExactInputs) {
                const double expected = std::reduce(values.begin(), values.end(), 0.0, std::plus<double>());
                if (actual == expected)
                    return CheckReport{};
                const Mismatch mismatch = wrongElement(array(Sum), "0", actual, expected);
                return std::isfinite(actual) ? despiteExactInputs(mismatch) : mismatch;
            }
            const auto [high, low] = exactSum<T>(values, pool);
            if constexpr (std::is_integral_v<T>)
                return requireEach<T>(array(Sum),
                                      [sum = high << 24 | low](std::uint64_t) { return static_cast<T>(sum); });
            else
                return compareSums<T>(actual,
                                      (static_cast<double>(high) * 0x1p24 + static_cast<double>(low)) / unitsInOne<T>);
        });
    }

    void report(Result& result) const override {
        withScalar(point().precision, [&]<class T>(T) {
            const T sum = array(Sum).as<const T>().front();
            result.answer["sum"] =
                std::is_integral_v<T> ? integer(static_cast<std::int64_t>(sum)) : Value(static_cast<double>(sum));
        });
    }
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<ReduceProblem>(point);
}

} // namespace lanescope::reduce
