#include "core/model/arithmetic.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/serial_sum/problem.h"

namespace lanescope::serial_sum {
namespace {

class SumDeviceTrial final : public DeviceTrial {
public:
    explicit SumDeviceTrial(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    void compile() override { m_kernel = &kernels().make("serial_sum/add_range.cl", "add_range", {1}); }

private:
    void enqueue(Queue& queue) override {
        const std::uint64_t longestLoop = limits().loopIterations.value_or(UINT32_MAX) / 2;
        for (const Phase& phase : phasesOf(point())) {
            // Numbers wrap at 2^32, as the sum does. One thread can so take any count, a launch at a time.
            const bool alone = phase.threads == 1;
            if (!alone)
                narrow32(phase.share() * phase.threads);
            inPortions(phase.share(), longestLoop, 1, [&](Slice steps) {
                const std::uint64_t skipped = alone ? steps.first : 0;
                queue.launch(*m_kernel, {phase.threads},
                             {buffer(Sums), narrow32(phase.firstSum),
                              static_cast<std::uint32_t>(phase.numbers.first + skipped),
                              narrow32(alone ? steps.count : phase.numbers.count), alone ? 0 : narrow32(phase.share()),
                              narrow32(steps.first - skipped), narrow32(steps.end() - skipped), std::uint32_t{0}});
            });
        }
    }

    const Kernel* m_kernel = nullptr;
};

const Registration serialSum("serial-sum", nullptr, construct<SumDeviceTrial>);
const Registration amdahl("amdahl", nullptr, construct<SumDeviceTrial>);

} // namespace
} // namespace lanescope::serial_sum
