#include "core/model/arithmetic.h"
#include "kernels/common/device_trial.h"
#include "kernels/common/registry.h"
#include "kernels/divergence/problem.h"

namespace lanescope::divergence {
namespace {

class DivergenceDeviceTrial final : public DeviceTrial {
public:
    explicit DivergenceDeviceTrial(const TrialRequest& request) : DeviceTrial(request, makeProblem(request.point)) {}

    void compile() override {
        m_kernel = &kernels().inLargestGroup("divergence/branches.cl",
                                             point().variant == "regrouped" ? "regrouped" : "direct");
        tuning().note("group", integer(m_kernel->group().x));
    }

private:
    void enqueue(Queue& queue) override {
        inPortions(point().size, point().size, m_kernel->group().x, [&](Slice portion) {
            queue.launch(*m_kernel, gridFor(*m_kernel, portion.count),
                         {buffer(Kinds), buffer(Start), buffer(End), narrow32(portion.first), narrow32(portion.end()),
                          narrow32(point().integerParam("work")), kernels().real(1)});
        });
    }

    const Kernel* m_kernel = nullptr;
};

const Registration registration("divergence", nullptr, construct<DivergenceDeviceTrial>);

} // namespace
} // namespace lanescope::divergence
