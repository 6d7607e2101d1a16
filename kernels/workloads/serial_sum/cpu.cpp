#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/serial_sum/problem.h"

namespace lanescope::serial_sum {
namespace {

class SumCpuTrial final : public CpuTrial {
public:
    explicit SumCpuTrial(const TrialRequest& request) : CpuTrial(request, makeProblem(request.point)) {}

private:
    /// As in add_range.cl, `zero` keeps the compiler from using the formula.
    std::uint32_t add(Slice numbers) const {
        const std::uint32_t zero = m_zero;
        std::uint32_t sum = 0;
        for (std::uint64_t i = numbers.first; i < numbers.end(); ++i)
            sum = (sum + static_cast<std::uint32_t>(i)) ^ zero;
        return sum;
    }

    Computation bind() override {
        return [this, phases = phasesOf(point()), sums = data<std::uint32_t>(Sums)] {
            sums[0] = add(phases[0].numbers);
            if (phases[1].threads > 0) // as many as the pool has
                pool().onEachThread([&](unsigned thread) { sums[1 + thread] = add(phases[1].numbersOf(thread)); });
        };
    }

    volatile std::uint32_t m_zero = 0;
};

const Registration serialSum("serial-sum", nullptr, construct<SumCpuTrial>);
const Registration amdahl("amdahl", nullptr, construct<SumCpuTrial>);

} // namespace
} // namespace lanescope::serial_sum
