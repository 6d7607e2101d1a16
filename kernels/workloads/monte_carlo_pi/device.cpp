#include "core/model/arithmetic.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/monte_carlo_pi/problem.h"

namespace lanescope::monte_carlo_pi {
namespace {

class PiDeviceTrial final : public DeviceTrial {
public:
    explicit PiDeviceTrial(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    void compile() override {
        const bool tuned = point().variant == "tuned";
        const bool cpuShaped = tuned && kernels().isCpuShaped();
        m_pairsPerThread = cpuShaped ? 1 << 15 : tuned ? tuning().knob("pairs", 32, {8, 32, 128}) : 1;
        const Defines defines{define("PAIRS_PER_THREAD", m_pairsPerThread)};
        m_kernel = cpuShaped ? &kernels().make("monte_carlo_pi/hits.opencl.cl", "tuned", {1}, defines)
                   : tuned   ? &inTunedGroup("monte_carlo_pi/hits.cl", "tuned", defines)
                             : &kernels().inLargestGroup("monte_carlo_pi/hits.cl", point().variant, defines);
        tuning().note("per-thread", integer(2 * m_pairsPerThread));
    }

private:
    void enqueue(Queue& queue) override {
        const auto low = [](std::uint64_t value) { return static_cast<std::uint32_t>(value); };
        const std::uint64_t seed = point().seed;
        inPortions(point().range().count, std::uint64_t{1} << 31, 2, [&](Slice portion) {
            const std::uint64_t firstPair = (point().range().first + portion.first) / 2;
            queue.launch(*m_kernel, gridFor(*m_kernel, divideUp(portion.count, 2 * m_pairsPerThread)),
                         {buffer(Hits), narrow32(portion.count), low(firstPair), low(firstPair >> 32), low(seed),
                          low(seed >> 32)});
        });
    }

    const Kernel* m_kernel = nullptr;
    std::uint64_t m_pairsPerThread = 1;
};

const Registration registration("monte-carlo-pi", nullptr, construct<PiDeviceTrial>);

} // namespace
} // namespace lanescope::monte_carlo_pi
