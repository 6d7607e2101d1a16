#include "kernels/workloads/elementwise/problem.h"
#include <algorithm>
#include <cmath>
#include <limits>
#include <mutex>

namespace lanescope::elementwise {
namespace {

class ElementwiseProblem final : public Problem {
public:
    explicit ElementwiseProblem(const Point& at)
        : Problem(at, Array("a", Array::Input, at.precision, at.range().count),
                  Array("b", Array::Input, at.precision, at.range().count),
                  Array("c", Array::Output, at.precision, at.range().count)) {}

    CheckOutcome check(const ThreadPool& pool) const override {
        return withReal(point().precision, [&]<class Real>(Real) { return compare<Real>(pool); });
    }

private:
    /// Against the correctly rounded result. One unit in the last place is allowed, since Vulkan may round to zero.
    template <class Real>
    CheckOutcome compare(const ThreadPool& pool) const {
        constexpr double tolerance = std::numeric_limits<Real>::epsilon();
        const auto a = array(A).as<const Real>();
        const auto b = array(B).as<const Real>();
        const auto c = array(C).as<const Real>();
        const bool adds = operationOf(point()) == Operation::Add;
        const auto expected = [&](std::uint64_t i) -> double { return adds ? a[i] + b[i] : a[i] * b[i]; };

        std::mutex mutex;
        double worst = 0;
        std::uint64_t firstWrong = c.size();
        pool.forEachPart(c.size(), 4096, [&](std::uint64_t i, std::uint64_t end) {
            double worstHere = 0;
            for (; i < end; ++i) {
                if (c[i] == expected(i))
                    continue;
                const double error = std::abs((c[i] - expected(i)) / expected(i));
                if (!(error <= tolerance)) // written so that NaN fails
                    break;
                worstHere = std::max(worstHere, error);
            }
            const std::scoped_lock lock(mutex);
            worst = std::max(worst, worstHere);
            firstWrong = i < end ? std::min(firstWrong, i) : firstWrong;
        });
        if (firstWrong < c.size())
            return wrongElement(array(C), std::to_string(firstWrong), c[firstWrong], expected(firstWrong));
        return CheckReport{worst, tolerance};
    }
};

} // namespace

Operation operationOf(const Point& point) {
    return point.workload == "hadamard" ? Operation::Multiply : Operation::Add;
}

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<ElementwiseProblem>(point);
}

} // namespace lanescope::elementwise
