#include "kernels/workloads/divergence/problem.h"
#include <array>

namespace lanescope::divergence {
namespace {

class DivergenceProblem final : public Problem {
public:
    explicit DivergenceProblem(const Point& at)
        : Problem(at, Array("kinds", Array::Input, Scalar::U32, at.size),
                  Array("start", Array::Input, at.precision, at.size),
                  Array("end", Array::Output, at.precision, at.size)) {}

    void makeInputs(const ThreadPool& pool) override {
        fillWholeNumbers(array(Start), point().seed, pool);
        const std::uint32_t run = point().variant == "uniform" ? 256 : 1;
        for (std::uint32_t i = 0; std::uint32_t& kind : array(Kinds).as<std::uint32_t>())
            kind = i++ / run % 4;
    }

    CheckOutcome check(const ThreadPool& /*pool*/) const override {
        constexpr std::array moves{1, -1, 2, -2};
        const double work = point().realParam("work");
        return withReal(point().precision, [&]<class Real>(Real) {
            const auto kinds = array(Kinds).as<const std::uint32_t>();
            const auto start = array(Start).as<const Real>();
            return requireEach<Real>(array(End), [&](std::uint64_t i) { return start[i] + work * moves[kinds[i]]; });
        });
    }
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<DivergenceProblem>(point);
}

} // namespace lanescope::divergence
