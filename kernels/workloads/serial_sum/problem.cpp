#include "kernels/workloads/serial_sum/problem.h"
#include "core/model/arithmetic.h"
#include <algorithm>
#include <array>
#include <numeric>

namespace lanescope::serial_sum {
namespace {

/// 0 + 1 + ... + (n - 1), modulo 2^32.
std::uint32_t sumBelow(std::uint64_t n) {
    return static_cast<std::uint32_t>(n % 2 == 0 ? n / 2 * (n - 1) : (n - 1) / 2 * n);
}

class SumProblem final : public Problem {
public:
    explicit SumProblem(const Point& at)
        : Problem(at, Array("sums", Array::Counter, Scalar::U32, 1 + phasesOf(at)[1].threads)) {}

    CheckOutcome check(const ThreadPool& /*pool*/) const override {
        const auto phases = phasesOf(point());
        return requireEach<std::uint32_t>(array(Sums), [&](std::uint64_t i) {
            const Slice numbers = i == 0 ? phases[0].numbers : phases[1].numbersOf(i - 1);
            return sumBelow(numbers.end()) - sumBelow(numbers.first);
        });
    }

    void report(Result& result) const override {
        const auto sums = array(Sums).as<const std::uint32_t>();
        result.answer["sum"] = integer(std::accumulate(sums.begin(), sums.end(), std::uint32_t{0}));
    }
};

} // namespace

std::uint64_t Phase::share() const {
    return numbers.count == 0 ? 0 : divideUp(numbers.count, threads);
}

Slice Phase::numbersOf(std::uint64_t thread) const {
    const std::uint64_t begin = std::min(numbers.count, thread * share());
    return {numbers.first + begin, std::min(share(), numbers.count - begin)};
}

std::array<Phase, 2> phasesOf(const Point& point) {
    const bool shared = point.workload == "amdahl";
    const std::uint64_t serial =
        shared ? static_cast<std::uint64_t>(point.realParam("serial") * point.n()) : point.size;
    return {{{{0, serial}, 1, 0}, {{serial, point.size - serial}, shared ? point.integerParam("threads") : 0, 1}}};
}

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<SumProblem>(point);
}

} // namespace lanescope::serial_sum
