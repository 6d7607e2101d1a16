// A CPU's threads each have their own program counter, so the three variants take about the same time here.

#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/divergence/problem.h"
#include <algorithm>

namespace lanescope::divergence {
namespace {

class DivergenceCpuTrial final : public CpuTrial {
public:
    explicit DivergenceCpuTrial(const TrialRequest& request) : CpuTrial(request, makeProblem(request.point)) {}

private:
    static constexpr std::uint64_t groupSize = 256;

    Computation bind() override {
        return [this] {
            pool().forEachPart(point().size, groupSize, [&](std::uint64_t begin, std::uint64_t end) {
                for (; begin < end; begin += groupSize)
                    withReal(point().precision,
                             [&]<class Real>(Real) { runGroup<Real>(begin, std::min(end, begin + groupSize)); });
            });
        };
    }

    template <class Real>
    void runGroup(std::uint64_t begin, std::uint64_t end) const {
        const std::uint32_t* kinds = data<std::uint32_t>(Kinds);
        const auto one = static_cast<Real>(m_one);
        const auto follow = [&](std::uint64_t i) {
            const Real move = kinds[i] == 0 ? one : kinds[i] == 1 ? -one : kinds[i] == 2 ? 2 : -2;
            Real value = data<Real>(Start)[i];
            for (std::uint64_t step = 0; step < m_work; ++step)
                value = value * one + move;
            data<Real>(End)[i] = value;
        };
        for (std::uint32_t kind = 0; kind < (m_regroups ? 4 : 1); ++kind)
            for (std::uint64_t i = begin; i < end; ++i)
                if (!m_regroups || kinds[i] == kind)
                    follow(i);
    }

    std::uint64_t m_work = point().integerParam("work");
    bool m_regroups = point().variant == "regrouped";
    volatile int m_one = 1;
};

const Registration registration("divergence", nullptr, construct<DivergenceCpuTrial>);

} // namespace
} // namespace lanescope::divergence
