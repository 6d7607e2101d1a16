#include "core/model/arithmetic.h"
#include "core/model/strings.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/race/problem.h"

namespace lanescope::race {
namespace {

class RaceDeviceTrial final : public DeviceTrial {
public:
    explicit RaceDeviceTrial(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    void compile() override {
        m_kernel = &kernels().inLargestGroup("race/increments.cl", replaced(point().variant, "-", "_"));
    }

private:
    void enqueue(Queue& queue) override {
        inPortions(point().size, point().size, m_kernel->group().x, [&](Slice portion) {
            queue.launch(
                *m_kernel, gridFor(*m_kernel, portion.count),
                {buffer(Counter), narrow32(portion.count), narrow32(point().integerParam("work")), std::uint32_t{0}});
        });
    }

    const Kernel* m_kernel = nullptr;
};

const Registration registration("race", nullptr, construct<RaceDeviceTrial>);

} // namespace
} // namespace lanescope::race
