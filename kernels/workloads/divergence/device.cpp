#include "core/model/arithmetic.h"
#include "kernels/framework/device_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/divergence/problem.h"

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
    std::optional<std::uint64_t> rowsPerSlice() const override { return sliceCapacity() / bytesOf(point().precision); }

    void enqueue(Queue& queue) override {
        const std::vector<Slice> slices = slicesOf(End);
        for (std::size_t i = 0; i < slices.size(); ++i)
            inPortions(slices[i].count, slices[i].count, m_kernel->group().x, [&](Slice portion) {
                queue.launch(*m_kernel, gridFor(*m_kernel, portion.count),
                             {buffer(Kinds, i), buffer(Start, i), buffer(End, i), narrow32(portion.first),
                              narrow32(portion.end()), narrow32(point().integerParam("work")), kernels().real(1)});
            });
    }

    const Kernel* m_kernel = nullptr;
};

const Registration registration("divergence", nullptr, construct<DivergenceDeviceTrial>);

} // namespace
} // namespace lanescope::divergence
