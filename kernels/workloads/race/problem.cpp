#include "kernels/workloads/race/problem.h"

namespace lanescope::race {
namespace {

class RaceProblem final : public Problem {
public:
    explicit RaceProblem(const Point& at) : Problem(at, Array("counter", Array::Counter, Scalar::U32, 1)) {}

    /// A race can lose every update but one. It cannot invent any.
    CheckOutcome check(const ThreadPool& /*pool*/) const override {
        if (point().variant == "racy" && counted() >= 1 && counted() <= point().size)
            return CheckReport{};
        return requireEach<std::uint32_t>(array(Counter), [&](std::uint64_t) { return point().size; });
    }

    void report(Result& result) const override {
        result.answer = {{"expected", integer(point().size)},
                         {"counted", integer(counted())},
                         {"lost", integer(point().size - counted())}};
    }

private:
    std::uint32_t counted() const { return array(Counter).as<const std::uint32_t>().front(); }
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point) {
    return std::make_unique<RaceProblem>(point);
}

} // namespace lanescope::race
